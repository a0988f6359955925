import { t } from "../../../src/language/translate.ts";
import { MAX_SIZE_MISFIT, sizeMisfit, sizeRatio } from "../../../src/sim/modes/map-size.ts";
import type { Mode } from "../../../src/sim/modes/mode.ts";
import type { MapFile } from "../../../src/sim/terrain/tile-map.ts";
import { hasRoomFor, seatCount } from "../../../src/sim/world.ts";

export interface ModeFit {
  readonly verdict: "suits" | "playable" | "unplayable";
  readonly words: string;
}

export function fitOf(map: MapFile | undefined, mode: Mode): ModeFit {
  if (!map) return { verdict: "unplayable", words: t("editor.fit.notYet") };
  if (!hasRoomFor(map, mode))
    return { verdict: "unplayable", words: t("editor.fit.needs", { count: seatCount(mode, map) }) };
  if (mode.practice || sizeMisfit(map, mode) <= MAX_SIZE_MISFIT)
    return { verdict: "suits", words: t("editor.fit.good") };
  return {
    verdict: "playable",
    words: sizeRatio(map, mode) > 1 ? t("editor.fit.large") : t("editor.fit.small"),
  };
}
