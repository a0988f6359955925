import { CHARACTERS } from "../../../src/sim/characters.ts";
import type { TileMap } from "../../../src/sim/terrain/tile-map.ts";
import { BOMB, figureOf } from "../actors/figures.ts";
import { ITEM_MODELS } from "../actors/items.ts";
import { BOOT } from "../actors/pose.ts";
import type { Stage } from "./stage.ts";
import { themeOf } from "../terrain/themes.ts";
import { TILE_MODELS } from "../terrain/tile-looks.ts";

/** Builds every model that a map can show, so that none is built in the middle of a fight. */
export function buildModels(stage: Stage, map: TileMap): void {
  const { wall, oddWall, bush, thinBush, tree, rock } = themeOf(map);
  const figures = CHARACTERS.map(figureOf).flatMap(({ body, weapon }) => [body, weapon]);
  for (const model of [
    ...figures,
    BOOT,
    BOMB,
    ...ITEM_MODELS,
    ...TILE_MODELS,
    wall,
    oddWall,
    bush,
    tree,
    rock,
  ])
    stage.solids(model);
  stage.solids(thinBush, true);
}
