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

  get latest(): TileMap {
    return this.at(Infinity);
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

  /** Takes a frame's effects, in which the player's own shots end as the server should see them end on `tick`. */
  foresee(effects: readonly Effect[], tick: number): void {
    for (const effect of effects) {
      if (effect.kind === "impact" && effect.side === "self" && effect.on !== "body")
        this.#add(tick, tilesBroken(this.latest, effect.attack, effect));
    }
  }

  #add(tick: number, changes: readonly TileChange[]): void {
    const map = withChanges(this.latest, changes);
    if (map !== this.latest) this.#forecasts.push({ tick, map, changes });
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
