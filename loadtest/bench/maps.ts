// The time to load a 128×128 map in each format, from the file to a map that is ready to play on.
import assert from "node:assert";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { deflateSync, gzipSync } from "node:zlib";
import { MAX_SIDE } from "../../src/maps/limits.ts";
import { readMap } from "../../src/maps/read-map.ts";
import { Tile } from "../../src/sim/tile-map.ts";

const RUNS: number = 15;
const FIRST_RUNS: number = 5;
const SIZE: string = `width="${MAX_SIDE}" height="${MAX_SIDE}"`;

// Scattered walls, bushes and water. No spawn is marked, so the reader has six to place.
const PATTERN: readonly number[] = [Tile.wall, Tile.bush, Tile.water];
const tiles: number[] = Array.from(
  { length: MAX_SIDE ** 2 },
  (_, cell) => PATTERN[(cell * 7) % 23] ?? Tile.ground,
);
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

const rows = Array.from({ length: MAX_SIDE }, (_, row) => tiles.slice(row * MAX_SIDE, (row + 1) * MAX_SIDE));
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

function median(runs: number, measure: () => number): number {
  const times = Array.from({ length: runs }, measure).sort((a, b) => a - b);
  return Math.round(times[runs >> 1]);
}

function loadCpuMs(path: string): number {
  const before = process.cpuUsage();
  assert(readMap(path).map, "the map did not load");
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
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
const table: Record<string, Record<string, number>> = {};
for (const [format, text] of Object.entries(files)) {
  writeFileSync(path, text);
  table[format] = {
    kB: Math.round(text.length / 1000),
    "CPU ms": median(RUNS, () => loadCpuMs(path)),
    "first load, ms": median(FIRST_RUNS, () => firstLoadMs(path)),
  };
}
rmSync(folder, { recursive: true });
console.log(
  `Loading a ${MAX_SIDE}×${MAX_SIDE} map: medians of ${RUNS} loads, and of ${FIRST_RUNS} first loads`,
);
console.table(table);
