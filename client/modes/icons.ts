import type { ModeId } from "../../src/sim/modes/index.ts";
import { ICON_PATHS } from "../ui/parts/icon-paths.ts";

/** SVG paths: strokes on a 24 × 24 grid. They are apart from the looks, since the menu shows before those load. */
export const MODE_ICONS: Readonly<Partial<Record<ModeId, string>>> = {
  ball: "M12 3a9 9 0 1 0 .1 0M12 8l4 3-1.5 4.5h-5L8 11zM12 8V3M16 11l4.5-2M8 11L3.5 9M14.5 15.5l3 3.5M9.5 15.5l-3 3.5",
  deathmatch: ICON_PATHS.skull,
  duel: "M4 4l16 16M20 4L4 20M13 19l6-6M5 13l6 6",
  duos: ICON_PATHS.people,
  gems: "M7 4h10l5 6-10 11L2 10zM2 10h20",
  knockout: "M12 3l8 3c0 8-2 12-8 15-6-3-8-7-8-15z",
  showdown: ICON_PATHS.crown,
  training: ICON_PATHS.target,
  zone: "M3 9V4h5M16 4h5v5M21 15v5h-5M8 20H3v-5M12 9a3 3 0 1 0 .1 0",
};
