// The time to load a 128×128 map in each format, from the file to a map that is ready to play on.
import assert from "node:assert";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { deflateSync, gzipSync } from "node:zlib";
import { MAX_SIDE } from "../../src/maps/limits.ts";
import { readMap } from "../../src/maps/read-map.ts";
import { Tile } from "../../src/sim/tile-map.ts";

const RUNS: number = 15;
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

function medianCpuMs(work: () => unknown): number {
  const times = Array.from({ length: RUNS }, () => {
    const before = process.cpuUsage();
    work();
    const { user, system } = process.cpuUsage(before);
    return (user + system) / 1000;
  });
  return Number(times.sort((a, b) => a - b)[RUNS >> 1].toFixed(1));
}

const folder: string = mkdtempSync(join(tmpdir(), "tickfire-bench-"));
const path: string = join(folder, "level");
const table: Record<string, Record<string, number>> = {};
for (const [format, text] of Object.entries(files)) {
  writeFileSync(path, text);
  const load = (): unknown => readMap(path).map ?? assert.fail(`${format} did not load`);
  table[format] = { kB: Math.round(text.length / 1000), "CPU ms": medianCpuMs(load) };
}
rmSync(folder, { recursive: true });
console.log(`Loading a ${MAX_SIDE}×${MAX_SIDE} map, median of ${RUNS}`);
console.table(table);
