/** As a `ref`, puts the keyboard on a screen's main button. `autofocus` works only once for each page load. */
export function focusOnShow(element: HTMLElement | null): void {
  if (element) queueMicrotask(() => element.focus({ preventScroll: true }));
}
