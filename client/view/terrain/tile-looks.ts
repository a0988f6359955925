import { TILE_KINDS, type TileName } from "../../../src/sim/terrain/tiles.ts";

export interface TileLook {
  /** The model of the map's theme that stands on it. */
  readonly prop?: "wall" | "bush";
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
};

export function lookOf(tile: number): TileLook {
  return LOOKS[TILE_KINDS[tile].name];
}
