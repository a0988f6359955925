import type { VNode } from "preact";
import { Strokes } from "../../ui/parts/icon.tsx";

/** The editor's own, which the game's page does not load. Strokes on a 24 × 24 grid. */
const PATHS = {
  brush: "M20 4l-9 10M10 14c-5-1-3 5-7 6 5 2 10 0 7-6",
  rectangle: "M4 6h16v12H4z",
  fill: "M9 3l8 8-7 8-7-7 7-7M4 12h12M20 17v3",
  pan: "M12 3v18M3 12h18M9 5l3-3 3 3M9 19l3 3 3-3M5 9l-3 3 3 3M19 9l3 3-3 3",
  eraser: "M14 4l7 7-9 9H7l-4-4zM8 11l7 6",
  none: "M6 19V6l12 13z",
  leftRight: "M12 3v18M7 8v9H2zM17 8v9h5z",
  topBottom: "M3 12h18M8 7h9V2zM8 17h9v5z",
  halfTurn: "M4 11a8 8 0 0 1 15-3M20 3v6h-6M20 13a8 8 0 0 1-15 3M4 21v-6h6",
  undo: "M8 4L3 9l5 5M3 9h11c9 0 9 11 0 11h-3",
  redo: "M16 4l5 5-5 5M21 9H10c-9 0-9 11 0 11h3",
  folder: "M3 19V5h6l3 3h9v11z",
  share: "M12 15V3M7 7l5-5 5 5M4 13v8h16v-8",
  download: "M12 3v12M7 11l5 5 5-5M4 21h16",
  play: "M7 4l13 8-13 8z",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  fit: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  bin: "M4 6h16M9 3h6M6 6l1 15h10l1-15",
};

export type EditorIconName = keyof typeof PATHS;

export function EditorIcon({ name }: { name: EditorIconName }): VNode {
  return <Strokes path={PATHS[name]} />;
}
