import { TILE_KINDS, type TileName } from "../../../src/sim/terrain/tiles.ts";
import type { Sound } from "../../audio/sounds.ts";
import type { EffectTargets } from "../combat/effects.ts";
import type { Model } from "../rendering/shapes.ts";
import type { Stage } from "../rendering/stage.ts";
import { BREAKABLE_WALL } from "./breakable-wall.ts";

export interface TileLook {
  /** The model of the map's theme that stands on it. */
  readonly prop?: "wall" | "bush";
  /** Or a model of its own, the same in every theme. Its shadow is not painted on the ground, so it may come and go. */
  readonly model?: Model;
  /** For a tile that can break. `x` and `z` are its centre, in tiles. */
  readonly broken?: {
    readonly sound: Sound;
    play(targets: EffectTargets, x: number, z: number): void;
    drawRemains(stage: Stage, x: number, z: number): void;
  };
  readonly isWater?: boolean;
  /** In a map's small picture, as CSS. */
  readonly color: string;
}

const LOOKS: Readonly<Record<TileName, TileLook>> = {
  ground: { color: "#f2cf8b" },
  wall: { prop: "wall", color: "#8a5fc0" },
  spawn: { color: "#ff5a6a" },
  bush: { prop: "bush", color: "#35b44f" },
  water: { isWater: true, color: "#38b6f5" },
  breakable: BREAKABLE_WALL,
};

export const TILE_MODELS: readonly Model[] = Object.values(LOOKS).flatMap(({ model }) =>
  model ? [model] : [],
);

export function tileLookOf(tile: number): TileLook {
  return LOOKS[TILE_KINDS[tile].name];
}
