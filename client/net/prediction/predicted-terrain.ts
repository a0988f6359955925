import { lifeTicks, shapeOf } from "../../../src/sim/attacks/index.ts";
import { endOf } from "../../../src/sim/attacks/path.ts";
import { type Shot, shotPaths } from "../../../src/sim/combat/shot.ts";
import { tilesBroken } from "../../../src/sim/terrain/breaking.ts";
import {
  changesBetween,
  originalOf,
  type TileChange,
  withChanges,
} from "../../../src/sim/terrain/changes.ts";
import { cellCentre, type TileMap } from "../../../src/sim/terrain/tile-map.ts";
import type { Effect } from "../frame.ts";

/** A forecast that the server has not borne out this long after its tick was wrong. */
const GRACE_TICKS = 3;

interface Forecast {
  /** The server tick on which it should happen, after players have moved. */
  readonly tick: number;
  readonly map: TileMap;
  readonly changes: readonly TileChange[];
}

/** The server's map, and what the local player's attacks are about to do to it. So they can walk through their own gap at once. */
export class PredictedTerrain {
  #confirmed: TileMap;
  /** By tick. Each `map` holds the changes of those before it too. */
  #forecasts: Forecast[] = [];

  constructor(map: TileMap) {
    this.#confirmed = map;
  }

  /** The map that players move on in a tick. */
  at(tick: number): TileMap {
    return this.#forecasts.findLast((forecast) => forecast.tick < tick)?.map ?? this.#confirmed;
  }

  onPatch(map: TileMap, serverTick: number): void {
    const isSameMap = originalOf(map) === originalOf(this.#confirmed);
    const open = this.#forecasts.filter(({ tick }) => isSameMap && tick + GRACE_TICKS > serverTick);
    if (map === this.#confirmed && open.length === this.#forecasts.length) return;
    this.#confirmed = map;
    this.#forecasts = [];
    for (const { tick, changes } of open) this.#add(tick, changes);
  }

  /** Takes a shot of the local player's, fired on `tick`. One that a body may stop is left to the server. */
  foresee(shot: Shot, tick: number): void {
    const { attack } = shot;
    if (attack.breakRadius === 0 || shapeOf(attack).stopsAtBody(attack)) return;
    for (const path of shotPaths(this.at(tick), shot))
      this.#add(
        tick + Math.ceil(lifeTicks({ attack, path })),
        tilesBroken(this.at(tick), attack, endOf(path)),
      );
  }

  #add(tick: number, changes: readonly TileChange[]): void {
    const latest = this.at(Infinity);
    const map = withChanges(latest, changes);
    if (map !== latest) this.#forecasts.push({ tick, map, changes });
  }
}

/** One for each tile that has changed between two frames of one map. */
export function tileEffects(before: TileMap, after: TileMap): Effect[] {
  if (originalOf(before) !== originalOf(after)) return [];
  return changesBetween(before, after).map(([cell]) => ({
    kind: "tile",
    ...cellCentre(after, cell),
    was: before.tiles[cell],
  }));
}
