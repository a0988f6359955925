/**
 * Runs in the page, so it uses nothing from outside itself. It lists what overlaps, what is cut off or breaks in
 * mid-word, and what is too small for a finger. With `mayScroll`, what scrolling brings into sight is not cut off.
 */
export function layoutFaults({ within, mayScroll }: { within?: string; mayScroll: boolean }): string[] {
  const TOUCH_PX = 44;
  /** For rounding. */
  const SLACK_PX = 1;
  const CONTROLS = "button, a[href], select, textarea, input, [data-touch]";
  const HUD = `.tally, .feed li, .ammo, .caption, .special, .stick, .hint, .net-graph, .watched, .downfall, .coach,
    .emote-tray, .plate, .pairing, .broadcast footer > *`;
  const WORDS = "h1, h2, h3, p, .name, .tag, .facts, time";

  const root = document.querySelector(within ?? "dialog[open]") ?? document.body;
  const faults: string[] = [];
  const isShown = (element: Element) =>
    element.checkVisibility({ visibilityProperty: true }) &&
    !element.closest("#arena, .view, option") &&
    element.getBoundingClientRect().width > SLACK_PX;
  const nameOf = (element: Element) => {
    const words = element.ariaLabel ?? (element.closest("label") ?? element).textContent!.trim().slice(0, 24);
    return `${element.localName}${element.classList[0] ? `.${element.classList[0]}` : ""} "${words}"`;
  };
  /** A label takes the taps for its input. */
  const targetOf = (element: Element) =>
    (element.matches("[type=checkbox], [type=radio], [type=file]") && element.closest("label")) || element;

  /** The part of a box that is in sight, and how much of it no scrolling would show. */
  function clip(box: DOMRect, inside: Element | null) {
    let { left, top, right, bottom } = box;
    let [scrollsX, scrollsY, cutPx] = [false, false, 0];
    const cutTo = (edge: { left: number; top: number; right: number; bottom: number }) => {
      if (!scrollsX) cutPx = Math.max(cutPx, edge.left - left, right - edge.right);
      if (!scrollsY) cutPx = Math.max(cutPx, edge.top - top, bottom - edge.bottom);
      [left, top] = [Math.max(left, edge.left), Math.max(top, edge.top)];
      [right, bottom] = [Math.min(right, edge.right), Math.min(bottom, edge.bottom)];
    };
    for (let parent = inside; parent && parent !== document.body; parent = parent.parentElement) {
      const { overflowX, overflowY, position, touchAction } = getComputedStyle(parent);
      const edge = parent.getBoundingClientRect();
      if (overflowY === "auto" && !scrollsY) cutPx = Math.max(cutPx, edge.top - parent.scrollTop - top);
      scrollsY ||= mayScroll && overflowY === "auto";
      // Anything that scrolls down can also scroll across, but only some panels mean to.
      scrollsX ||= mayScroll && overflowX === "auto" && touchAction.includes("pan-x");
      if (overflowX !== "visible") cutTo(edge);
      if (position === "fixed") break;
    }
    cutTo({ left: 0, top: 0, right: innerWidth, bottom: innerHeight });
    return { left, top, right, bottom, cutPx };
  }

  const parts = [...new Set([...root.querySelectorAll(`${CONTROLS}, ${HUD}, ${WORDS}`)].map(targetOf))]
    .filter(isShown)
    .map((element) => ({ element, ...clip(element.getBoundingClientRect(), element.parentElement) }));
  for (const [index, part] of parts.entries()) {
    const { element, cutPx } = part;
    const { width, height } = element.getBoundingClientRect();
    if (cutPx > SLACK_PX) faults.push(`${nameOf(element)} is cut off by ${Math.round(cutPx)} px`);
    if (element.matches(`${CONTROLS}, label`) && Math.min(width, height) < TOUCH_PX - 0.1)
      faults.push(`${nameOf(element)} is only ${Math.round(width)}×${Math.round(height)} px`);
    for (const other of parts.slice(index + 1)) {
      const across = Math.min(part.right, other.right) - Math.max(part.left, other.left);
      const down = Math.min(part.bottom, other.bottom) - Math.max(part.top, other.top);
      if (Math.min(across, down) > SLACK_PX && !element.contains(other.element))
        faults.push(`${nameOf(element)} overlaps ${nameOf(other.element)}`);
    }
  }

  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const text = texts.currentNode;
    const parent = text.parentElement!;
    if (!isShown(parent)) continue;
    const holder = parent.closest(`${CONTROLS}, .option, ${HUD}`)?.getBoundingClientRect();
    for (const { 0: word, index } of text.textContent!.matchAll(/[\p{L}\p{N}]+/gu)) {
      const range = new Range();
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      const lines = [...range.getClientRects()];
      const box = range.getBoundingClientRect();
      // A line's box is taller than its letters.
      const letters = new DOMRect(box.x, box.y + box.height / 4, box.width, box.height / 2);
      const spillPx = holder ? Math.max(holder.left - box.left, box.right - holder.right) : 0;
      if (lines.some(({ top }) => top > lines[0].bottom - lines[0].height / 2))
        faults.push(`"${word}" breaks in mid-word`);
      else if (Math.max(spillPx, clip(letters, parent).cutPx) > SLACK_PX) faults.push(`"${word}" is cut off`);
    }
  }
  return faults;
}
