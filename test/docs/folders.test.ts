import { readdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, test } from "vitest";

const ROOT = resolve(import.meta.dirname, "../..");
const MOST_FILES = 16;

function crowdedFolders(folder: string): string[] {
  const entries = readdirSync(join(ROOT, folder), { withFileTypes: true });
  const files = entries.filter((entry) => entry.isFile() && !/^\.|\.tmp\.ts$/.test(entry.name));
  const below = entries.filter((entry) => entry.isDirectory());
  return [
    ...(files.length > MOST_FILES ? [`${folder} has ${files.length}`] : []),
    ...below.flatMap(({ name }) => crowdedFolders(join(folder, name))),
  ];
}

test(`no source folder has over ${MOST_FILES} files`, () => {
  expect(["src", "client", "loadtest", "scripts"].flatMap(crowdedFolders)).toEqual([]);
});
