import { t } from "../language/translate.ts";
import {
  cellsOf,
  conceals,
  type Grid,
  gridOf,
  type MapFile,
  rowsOf,
  shortenWalks,
  stopsPlayers,
  Tile,
  walkingSteps,
} from "../sim/terrain/tile-map.ts";
import { MAX_SEATS } from "../sim/world.ts";
import { soundMarks } from "./details.ts";
import type { Draft } from "./grid-format.ts";
import { about, MapError, nameOf, positionOf, type TilePosition, type Warn } from "./problems.ts";

/** Three against three, so that a map which does not say works in every mode. */
const DEFAULT_PLAYERS: number = 6;
/** A tile to stand on and a tile to step to. */
const FLOOR_TILES_PER_PLAYER: number = 2;

/** Tiles that are joined along rows and columns. */
interface Floor {
  /** In order of the walk from the first. */
  readonly cells: Uint32Array;
  readonly spawnCount: number;
}

/** Checks that everyone has room and can meet, and gives every player a spawn. */
export function seatPlayers(draft: Draft, warn: Warn): MapFile {
  const marked = gridOf(draft.map);
  const spawns = cellsOf(marked, Tile.spawn);
  const at = (cell: number): TilePosition => positionOf(cell, marked.width);

  const { cells: floor, spawnCount } = mainFloor(
    marked,
    spawns.length > 0 ? undefined : withinDrawing(marked),
  );
  if (spawnCount < spawns.length) {
    const reachable = new Set(floor);
    const cutOff = spawns.filter((cell) => !reachable.has(cell));
    const other = nameOf(at(spawns.find((cell) => reachable.has(cell)) ?? 0));
    throw new MapError(cutOff.map((cell) => about(at(cell), t("mapProblem.cutOff", { other }))));
  }

  const room = Math.floor(floor.length / FLOOR_TILES_PER_PLAYER);
  const usual = Math.min(Math.max(spawns.length, DEFAULT_PLAYERS), MAX_SEATS, Math.max(room, 2));
  const wanted = draft.maxPlayers ?? usual;
  if (wanted > MAX_SEATS) warn(t("mapProblem.tooManyPlayers", { wanted, most: MAX_SEATS }));
  const maxPlayers = Math.min(wanted, MAX_SEATS);
  if (maxPlayers > room) {
    const need = { players: maxPlayers, needed: maxPlayers * FLOOR_TILES_PER_PLAYER };
    const tiles = Array.from(floor.length > 0 ? floor : [0], at);
    throw new MapError(about(tiles, t("mapProblem.littleFloor", { ...need, count: floor.length })));
  }

  const added = spreadSpawns(marked, floor, spawns, maxPlayers - spawns.length);
  if (added.length > 0) {
    const counts = { count: spawns.length, players: maxPlayers, added: added.length };
    const tiles = added.map(at);
    warn({ message: t("mapProblem.spawnsAdded", { ...counts, tiles: tiles.map(nameOf).join("; ") }), tiles });
  }
  for (const cell of added) marked.tiles[cell] = Tile.spawn;
  const places = draft.places?.length
    ? soundMarks({ ...marked, walk: walkingSteps(marked, [floor[0]]) }, draft.places, warn)
    : [];
  return { ...draft, maxPlayers, places, map: added.length > 0 ? rowsOf(marked) : draft.map };
}

/** For a drawing with no spawn: marks one where its author painted the ground, if the grid alone would suggest another floor. */
export function spawnOnPaintedFloor(grid: Grid, isPainted: (cell: number) => boolean): void {
  const floor = mainFloor(grid, isPainted).cells;
  const isMostlyPainted = 2 * floor.filter(isPainted).length > floor.length;
  if (isMostlyPainted && floor[0] !== mainFloor(grid, withinDrawing(grid)).cells[0])
    grid.tiles[spreadSpawns(grid, floor, [], 1)[0]] = Tile.spawn;
}

/** Whether a cell is in the box round all that is not plain ground. Outside it lies only unused canvas. */
function withinDrawing({ width, tiles }: Grid): (cell: number) => boolean {
  let [left, top, right, bottom] = [width, tiles.length, -1, -1];
  tiles.forEach((tile, cell) => {
    if (tile === Tile.ground) return;
    left = Math.min(left, cell % width);
    right = Math.max(right, cell % width);
    top = Math.min(top, cell - (cell % width));
    bottom = cell - (cell % width) + width;
  });
  return (cell) => cell >= top && cell < bottom && cell % width >= left && cell % width <= right;
}

/**
 * The connected floor that holds the most spawns, and the largest among equals. With no spawns, it is the one with
 * the most drawn tiles, of those that could seat a match.
 */
function mainFloor({ width, tiles }: Grid, isDrawn?: (cell: number) => boolean): Floor {
  const seen = new Uint8Array(tiles.length);
  /** Every floor's cells, one floor after another. */
  const queue = new Uint32Array(tiles.length);
  const visit = (cell: number, length: number): number => {
    if (seen[cell] || stopsPlayers(tiles[cell])) return length;
    seen[cell] = 1;
    queue[length] = cell;
    return length + 1;
  };
  let best = { cells: queue.subarray(0, 0), spawnCount: 0, score: 0 };
  for (let start = 0, first = 0; start < tiles.length; start++) {
    let length = visit(start, first);
    if (length === first) continue;
    let spawnCount = 0;
    let drawn = 0;
    for (let next = first; next < length; next++) {
      const cell = queue[next];
      if (tiles[cell] === Tile.spawn) spawnCount++;
      if (isDrawn?.(cell)) drawn++;
      if (cell % width > 0) length = visit(cell - 1, length);
      if (cell % width < width - 1) length = visit(cell + 1, length);
      if (cell >= width) length = visit(cell - width, length);
      if (cell < tiles.length - width) length = visit(cell + width, length);
    }
    const size = length - first;
    if (spawnCount > 0 || size < DEFAULT_PLAYERS * FLOOR_TILES_PER_PLAYER) drawn = 0;
    const score = (spawnCount * tiles.length + drawn) * tiles.length + size;
    if (score > best.score) best = { cells: queue.subarray(first, length), spawnCount, score };
    first = length;
  }
  return best;
}

/** Cells for `count` more spawns, each the longest walk from all before it. */
function spreadSpawns(grid: Grid, floor: Uint32Array, spawns: readonly number[], count: number): number[] {
  if (count <= 0) return [];
  const added = spawns.length > 0 ? [] : [farthest(grid, floor, walkingSteps(grid, [floor[0]]))];
  const steps = walkingSteps(grid, [...spawns, ...added]);
  while (added.length < count) {
    added.push(farthest(grid, floor, steps));
    shortenWalks(grid, steps, added.slice(-1));
  }
  return added;
}

/** The floor tile with the most steps. It is a bush only when no ground is left. */
function farthest(grid: Grid, floor: Uint32Array, steps: Int16Array): number {
  let best = { cell: floor[0], score: 0 };
  for (const cell of floor) {
    if (steps[cell] <= best.score) continue;
    const score = conceals(grid.tiles[cell]) ? steps[cell] / steps.length : steps[cell];
    if (score > best.score) best = { cell, score };
  }
  return best.cell;
}
