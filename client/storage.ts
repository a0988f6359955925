/* A browser that blocks site data throws on any use of storage. The game then runs, and remembers nothing. */

type Store = "localStorage" | "sessionStorage";

const PREFIX = "tickfire.";

export function load(store: Store, key: string): unknown {
  try {
    return JSON.parse(window[store].getItem(PREFIX + key) ?? "null");
  } catch {
    return null;
  }
}

/** False if it was not kept. */
export function save(store: Store, key: string, value: unknown): boolean {
  try {
    window[store].setItem(PREFIX + key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

export function remove(store: Store, key: string): void {
  try {
    window[store].removeItem(PREFIX + key);
  } catch {}
}

export function savedKeys(store: Store): string[] {
  try {
    return Object.keys(window[store]).flatMap((key) =>
      key.startsWith(PREFIX) ? key.slice(PREFIX.length) : [],
    );
  } catch {
    return [];
  }
}
