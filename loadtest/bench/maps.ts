// The time to load a 128×128 map in each format, from the file to a map that is ready to play on.
import assert from "node:assert";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { deflateSync, gzipSync } from "node:zlib";
import { hugeMap } from "../../scripts/huge-map.ts";
import { MAX_SIDE } from "../../src/maps/limits.ts";
import { readMap } from "../../src/maps/read-map.ts";
import { rowsOf, Tile } from "../../src/sim/terrain/tile-map.ts";
import { printTable } from "../table.ts";
import { median, usedCpuMicros } from "./measure/figures.ts";

const RUNS: number = 15;
const FIRST_RUNS: number = 5;
const SIZE: string = `width="${MAX_SIDE}" height="${MAX_SIDE}"`;

// No spawn is marked, so the reader has six to place.
const rows: number[][] = rowsOf(hugeMap()).map((row) =>
  row.map((tile) => (tile === Tile.spawn ? Tile.ground : tile)),
);
const tiles: number[] = rows.flat();
const layers: { name: string; data: number[] }[] = Object.entries({
  ground: Tile.ground,
  walls: Tile.wall,
  bushes: Tile.bush,
  water: Tile.water,
}).map(([name, kind]) => ({ name, data: tiles.map((tile, cell) => (tile === kind ? 1 + (cell % 40) : 0)) }));

function tmx(encode: (gids: number[]) => string): string {
  const body = layers.map(({ name, data }) => `<layer name="${name}" ${SIZE}>${encode(data)}</layer>`);
  return `<map orientation="orthogonal" ${SIZE} tilewidth="16" tileheight="16">${body.join("\n")}</map>`;
}

function base64(compression: string, pack: (bytes: Buffer) => Buffer): string {
  return tmx((gids) => {
    const data = pack(Buffer.from(new Uint32Array(gids).buffer)).toString("base64");
    return `<data encoding="base64" compression="${compression}">${data}</data>`;
  });
}

const files: Record<string, string> = {
  "our JSON": JSON.stringify({ map: rows }),
  "tmj, CSV": JSON.stringify({ width: MAX_SIDE, height: MAX_SIDE, tilewidth: 16, tileheight: 16, layers }),
  "tmx, CSV": tmx((gids) => `<data encoding="csv">${gids.join(",")}</data>`),
  "tmx, base64": base64("", (bytes) => bytes),
  "tmx, zlib": base64("zlib", deflateSync),
  "tmx, gzip": base64("gzip", gzipSync),
  "tmx, XML tiles": tmx(
    (gids) => `<data>${gids.map((gid) => (gid ? `<tile gid="${gid}"/>` : "<tile/>")).join("\n")}</data>`,
  ),
};

function medianMs(runs: number, measure: () => number): string {
  return median(Array.from({ length: runs }, measure)).toFixed(0);
}

function loadCpuMs(path: string): number {
  const before = usedCpuMicros();
  assert(readMap(path).map, "the map did not load");
  return (usedCpuMicros() - before) / 1000;
}

/** Elapsed time in a new process, where no code is optimised yet and the compiler works on other threads. */
function firstLoadMs(path: string): number {
  const script = `
    const { readMap } = await import(${JSON.stringify(import.meta.resolve("../../src/maps/read-map.ts"))});
    const start = performance.now();
    readMap(process.argv[1]);
    process.stdout.write(String(performance.now() - start));`;
  return Number(execFileSync(process.execPath, ["--input-type=module", "-e", script, path]));
}

const folder: string = mkdtempSync(join(tmpdir(), "tickfire-bench-"));
const path: string = join(folder, "level");
const results: string[][] = Object.entries(files).map(([format, text]) => {
  writeFileSync(path, text);
  return [
    format,
    (text.length / 1000).toFixed(0),
    medianMs(RUNS, () => loadCpuMs(path)),
    medianMs(FIRST_RUNS, () => firstLoadMs(path)),
  ];
});
rmSync(folder, { recursive: true });
console.log(
  `Loading a ${MAX_SIDE}×${MAX_SIDE} map: medians of ${RUNS} loads, and of ${FIRST_RUNS} first loads`,
);
printTable([["Format", "File, kB", "CPU time, ms", "First load, ms"], ...results]);
