import { Command } from "commander";
import { printGrid } from "../maps/grid-format.ts";
import { nameOf } from "../maps/problems.ts";
import { type MapReading, readMap } from "../maps/read-map.ts";
import { marksOf } from "../sim/terrain/places.ts";
import { rowsOf, TILE_KINDS, toMapFile } from "../sim/terrain/tile-map.ts";

const ADDED_SPAWN: string = "+ ";
const LEGEND: string = [...TILE_KINDS, { glyph: ADDED_SPAWN, name: "added spawn" }]
  .map(({ glyph, name }) => `${glyph.trim()} ${name}`)
  .join("   ");

export function mapCommand(): Command {
  const command = new Command("map").description("check or convert a map: Tickfire's JSON, or a Tiled map");
  command
    .command("check")
    .description("draw each map and list its problems; fails if any is an error")
    .argument("<files...>", "map files (.json, .tmj or .tmx)")
    .action((paths: string[]) => paths.forEach(check));
  command
    .command("convert")
    .description("print a map as Tickfire's JSON")
    .argument("<file>", "a map file (.json, .tmj or .tmx)")
    .action(convert);
  return command;
}

function check(path: string): void {
  const reading = readMap(path);
  const { map, draft } = reading;
  if (draft) {
    const rows = map ? rowsOf(map) : draft.map;
    const draw = (tiles: number[], row: number): string =>
      tiles
        .map((tile, column) => (tile === draft.map[row][column] ? TILE_KINDS[tile].glyph : ADDED_SPAWN))
        .join("");
    const lines = rows.map((tiles, row) => `${String(row + 1).padStart(3)} ${draw(tiles, row).trimEnd()}`);
    console.log([path, ...lines, `    ${LEGEND}`].join("\n"));
  }
  for (const { kind, x, y, width, height, derived } of map ? marksOf(map.places) : [])
    console.log(
      `    ${kind}: ${width}×${height} from ${nameOf({ row: y, column: x })}${derived ? " (derived)" : ""}`,
    );
  report(reading);
  if (map) console.log(`ok: ${path}: ${map.width}×${map.height}, up to ${map.maxPlayers} players\n`);
}

/** Added spawns stay out, so that they are spread afresh after the author's next edit. */
function convert(path: string): void {
  const reading = readMap(path);
  const { map, draft } = reading;
  report(reading);
  if (map && draft) console.log(printGrid({ ...toMapFile(map), map: draft.map }));
}

function report({ map, problems }: MapReading): void {
  for (const { level, message } of problems)
    console.error(`${level === "warn" ? "warning" : level}: ${message}`);
  if (!map) process.exitCode = 1;
}
