/* The page's address and its place in the browser's history. It has at most two entries: Back from the second is the page's own. */

const INNER = "inner";

let address = location.href;

export function setAddress(next: string): void {
  history.replaceState(history.state, "", next);
  address = location.href;
}

/** Makes the next Back stay on this page. */
export function catchBack(): void {
  if (history.state === INNER) return;
  // Coming back to the first entry from another page must not join a room.
  history.replaceState(null, "", location.pathname);
  history.pushState(INNER, "", address);
}

/** `goBack` says whether it had anywhere to go. If not, the browser goes on to the page before. */
export function onBack(goBack: () => boolean): void {
  addEventListener("popstate", () => {
    setAddress(address);
    if (history.state !== INNER && !goBack()) history.back();
  });
}
