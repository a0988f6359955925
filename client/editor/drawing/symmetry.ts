import { t } from "../../../src/language/translate.ts";
import type { Area } from "../../../src/sim/terrain/layout.ts";

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** Which axes the second copy of a stroke is turned over on. Both at once make a half turn. */
export const SYMMETRIES = {
  none: { title: t("editor.symmetry.none"), flipsX: false, flipsY: false },
  leftRight: { title: t("editor.symmetry.across"), flipsX: true, flipsY: false },
  topBottom: { title: t("editor.symmetry.down"), flipsX: false, flipsY: true },
  halfTurn: { title: t("editor.symmetry.turn"), flipsX: true, flipsY: true },
} as const;
export type Symmetry = keyof typeof SYMMETRIES;

export function imageOf(area: Area, map: Size, symmetry: Symmetry): Area {
  const { flipsX, flipsY } = SYMMETRIES[symmetry];
  return {
    x: flipsX ? map.width - area.x - area.width : area.x,
    y: flipsY ? map.height - area.y - area.height : area.y,
    width: area.width,
    height: area.height,
  };
}
