import { zoomBy, zoomToFit } from "./board/viewport.ts";
import { paint, type Tool, tool, TOOLS } from "./choices.ts";
import { redo, undo, unfinished } from "./current-draft.ts";
import { ERASER, PAINTS } from "./drawing/paints.ts";

export function onKeyDown(event: KeyboardEvent): void {
  const isTyping = (event.target as Element).matches("select, input:not([type=radio])");
  if (isTyping || document.querySelector("dialog[open]") || unfinished.value || event.altKey) return;
  const action = actionOf(event);
  if (!action) return;
  event.preventDefault();
  action();
}

function actionOf({ key, code, ctrlKey, metaKey, shiftKey }: KeyboardEvent): (() => unknown) | undefined {
  // A layout with no Latin letters, such as Korean, has its shortcuts where QWERTY has them.
  const letter = /^[ -~]$/.test(key) ? key.toUpperCase() : code.replace("Key", "");
  if (ctrlKey || metaKey) return { Z: shiftKey ? redo : undo, Y: redo }[letter];
  const pickedTool = (Object.keys(TOOLS) as Tool[]).find((each) => TOOLS[each].key === letter);
  if (pickedTool) return () => (tool.value = pickedTool);
  const pickedPaint = letter === "E" ? ERASER : PAINTS[Number(letter) - 1];
  if (pickedPaint) return () => (paint.value = pickedPaint);
  const zoomIn = (): void => zoomBy(1.5);
  return { "+": zoomIn, "=": zoomIn, "-": () => zoomBy(1 / 1.5), "0": zoomToFit }[letter];
}
