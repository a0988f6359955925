import type { ComponentChildren, VNode } from "preact";
import { useEffect, useState } from "preact/hooks";

const MOMENT_MS = 1000;

/** Holds back what follows a fight, so that the last blow is seen and the last shots press no button. */
export function AfterAMoment({ children }: { children: ComponentChildren }): VNode {
  const [isDue, setDue] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setDue(true), MOMENT_MS);
    return () => clearTimeout(timer);
  }, []);
  return <>{isDue && children}</>;
}
