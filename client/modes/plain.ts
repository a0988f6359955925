import { ICON_PATHS } from "../ui/parts/icon-paths.ts";
import type { ModeLook } from "./look.ts";

/* These put nothing of their own on the field. */

export const showdown: ModeLook = { icon: ICON_PATHS.crown };
export const deathmatch: ModeLook = { icon: ICON_PATHS.skull };
export const knockout: ModeLook = { icon: "M12 3l8 3c0 8-2 12-8 15-6-3-8-7-8-15z" };
export const duel: ModeLook = { icon: "M4 4l16 16M20 4L4 20M13 19l6-6M5 13l6 6" };
export const training: ModeLook = { icon: ICON_PATHS.target };
