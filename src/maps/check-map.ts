import { t } from "../language/translate.ts";
import { createTileMap, type MapFile, type TileMap } from "../sim/terrain/tile-map.ts";
import { type Draft, readGrid } from "./grid-format.ts";
import { type Finding, MapError, parserCause, type Problem, toFinding, type Warn } from "./problems.ts";
import { seatPlayers } from "./spawns.ts";

/** Of each level. A file of the wrong kind can have a fault in every tile. */
const MAX_PROBLEMS_SHOWN: number = 20;

export interface CheckedFile {
  /** With a spawn for every player. There is none if a problem is an error. */
  file?: MapFile;
  /** The grid as its author marked it, if it could be read that far. */
  draft?: Draft;
  problems: Problem[];
}

export interface CheckedMap extends Omit<CheckedFile, "file"> {
  /** The map to play on. There is none if a problem is an error. */
  map?: TileMap;
}

export function checkMapDocument(id: string, load: (warn: Warn) => unknown): CheckedMap {
  const { file, ...rest } = checkMapFile(load);
  return file ? { ...rest, map: createTileMap(id, file) } : rest;
}

/**
 * Every check of a map, for the server and the page alike. `load` gives a document in Tickfire's own format.
 * Whatever is wrong comes back as problems, never as an exception.
 */
export function checkMapFile(load: (warn: Warn) => unknown): CheckedFile {
  const result: CheckedFile = { problems: [] };
  const warnings: Finding[] = [];
  const warn: Warn = (finding) => warnings.push(toFinding(finding));
  let errors: readonly Finding[] = [];
  try {
    result.draft = readGrid(load(warn), warn);
    result.file = seatPlayers(result.draft, warn);
  } catch (error) {
    errors =
      error instanceof MapError
        ? error.causes
        : [toFinding(t("mapProblem.unreadable", { cause: parserCause((error as Error).message) }))];
  }
  result.problems = [...shown("warn", warnings), ...shown("error", errors)];
  return result;
}

function shown(level: Problem["level"], findings: readonly Finding[]): Problem[] {
  const first = findings.slice(0, MAX_PROBLEMS_SHOWN);
  const rest = findings.slice(MAX_PROBLEMS_SHOWN);
  if (rest.length > 0)
    first.push({
      message: t("mapProblem.more", { count: rest.length }),
      tiles: rest.flatMap(({ tiles }) => tiles),
    });
  return first.map((finding) => ({ level, ...finding }));
}
