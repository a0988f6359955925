import { Command } from "commander";
import { printGrid } from "../maps/grid-format.ts";
import { type MapReading, readMap } from "../maps/read-map.ts";
import { rowsOf, Tile } from "../sim/terrain/tile-map.ts";

/** Two characters to a tile, which makes it about square in a terminal. */
const GLYPHS: Readonly<Record<number, string>> = {
  [Tile.ground]: ". ",
  [Tile.wall]: "##",
  [Tile.spawn]: "S ",
  [Tile.bush]: '""',
  [Tile.water]: "~~",
};
const ADDED_SPAWN: string = "+ ";
const LEGEND: string = '## wall   ~~ water   "" bush   S spawn   + added spawn';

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
      tiles.map((tile, column) => (tile === draft.map[row][column] ? GLYPHS[tile] : ADDED_SPAWN)).join("");
    const lines = rows.map((tiles, row) => `${String(row + 1).padStart(3)} ${draw(tiles, row).trimEnd()}`);
    console.log([path, ...lines, `    ${LEGEND}`].join("\n"));
  }
  report(reading);
  if (map) console.log(`ok: ${path}: ${map.width}×${map.height}, up to ${map.maxPlayers} players\n`);
}

/** Added spawns stay out, so that they are spread afresh after the author's next edit. */
function convert(path: string): void {
  const reading = readMap(path);
  const { map, draft } = reading;
  report(reading);
  if (map && draft) console.log(printGrid({ ...draft, maxPlayers: map.maxPlayers }));
}

function report({ map, problems }: MapReading): void {
  for (const { level, message } of problems)
    console.error(`${level === "warn" ? "warning" : level}: ${message}`);
  if (!map) process.exitCode = 1;
}
