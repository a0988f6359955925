/** When a tap closes a dialog or leaves a screen, the second tap of a double tap does not press what it uncovered. */
export function ignoreTapsThrough(): void {
  let pressed: Element | null = null;
  const onClick = (event: MouseEvent): void => {
    if (event.detail > 1 && pressed?.isConnected === false) {
      event.preventDefault();
      event.stopPropagation();
    } else {
      pressed = (event.target as Element).closest("button");
    }
  };
  addEventListener("click", onClick, { capture: true });
}
