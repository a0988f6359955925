import { useEffect } from "preact/hooks";

/** Calls `refresh` at once, and then at each interval while the component and the tab are shown. */
export function usePolling(refresh: () => Promise<unknown>, intervalMs: number): void {
  useEffect(() => {
    const timer = setInterval(() => document.hidden || void refresh(), intervalMs);
    void refresh();
    return () => clearInterval(timer);
  }, []);
}
