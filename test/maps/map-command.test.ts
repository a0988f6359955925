import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { mapCommand } from "../../src/server/map-command.ts";
import { FIXTURES, folderWith, grid, read } from "./map-files.ts";

function run(...args: string[]) {
  const result = { out: "", err: "", code: 0 };
  vi.spyOn(console, "log").mockImplementation((text) => (result.out += `${text}\n`));
  vi.spyOn(console, "error").mockImplementation((text) => (result.err += `${text}\n`));
  mapCommand().parse(args, { from: "user" });
  result.code = Number(process.exitCode ?? 0);
  process.exitCode = undefined;
  vi.restoreAllMocks();
  return result;
}

const STRIP = { maxPlayers: 2, map: grid(["#S*..~"]) };
const saved = (content: unknown) => join(folderWith({ "level.json": content }), "level.json");

test("check draws the map, and a warning does not fail it", () => {
  const path = saved(STRIP);
  const { out, err, code } = run("check", path);
  expect(out).toContain('  1 ##S "". + ~~\n');
  expect(err).toBe(`warning: ${path}: 1 spawn for 2 players: added 1, at row 1, column 5\n`);
  expect(code).toBe(0);
});

test("check goes on after a bad file, draws what it can, and fails", () => {
  const parted = saved({ map: grid(["S#S"]) });
  const { out, err, code } = run("check", `${parted}.absent`, parted, join(FIXTURES, "yard.tmx"));
  expect(err).toMatch(/^error: .*absent: there is no such file\nerror: .*level\.json: row 1, column 3/);
  expect(out).toMatch(/S ##S\n[^]*ok: .*yard\.tmx: 7×5, up to 2 players/);
  expect(code).toBe(1);
});

test("convert prints a Tiled map as a clean file of ours", () => {
  const out = readFileSync(join(FIXTURES, "format-1.json"), "utf8").replaceAll("\r", "");
  expect(run("convert", join(FIXTURES, "yard.tmx"))).toEqual({ out, err: "", code: 0 });
});

test("convert's output plays as its input does, added spawns too", () => {
  expect(read(run("convert", saved(STRIP)).out).map?.tiles).toEqual(Uint8Array.of(1, 2, 3, 0, 2, 4));
});

test("convert prints no map for a bad file", () => {
  expect(run("convert", saved("{"))).toMatchObject({ out: "", code: 1 });
});
