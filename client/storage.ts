/* A browser that blocks site data throws on any use of storage. The game then runs, and remembers nothing. */

type Store = "localStorage" | "sessionStorage";

export function load(store: Store, key: string): unknown {
  try {
    return JSON.parse(window[store].getItem(`tickfire.${key}`) ?? "null");
  } catch {
    return null;
  }
}

export function save(store: Store, key: string, value: unknown): void {
  try {
    window[store].setItem(`tickfire.${key}`, JSON.stringify(value));
  } catch {}
}
