/** Makes an element of the labels' layer. Labels are text in the page, so they are sharp at any quality and in any script. */
export function addLabel(parent: HTMLElement, className: string): HTMLElement {
  return parent.appendChild(Object.assign(document.createElement("div"), { className }));
}

export function moveLabel(label: HTMLElement, pixelX: number, pixelY: number): void {
  const snap = (pixels: number): number => Math.round(pixels * devicePixelRatio) / devicePixelRatio;
  label.style.translate = `${snap(pixelX)}px ${snap(pixelY)}px`;
}
