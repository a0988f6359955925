import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { expect, test } from "vitest";

const ROOT = resolve(import.meta.dirname, "../..");
const PAGES = [".", "docs"]
  .flatMap((folder) => readdirSync(join(ROOT, folder)).map((name) => join(folder, name)))
  .filter((name) => name.endsWith(".md"));

const proseOf = (file: string) => readFileSync(file, "utf8").replace(/^```[^]*?^```/gm, "");
const captures = (text: string, pattern: RegExp) => [...text.matchAll(pattern)].map(([, found]) => found);

/** As GitHub makes them from the headings. */
function anchorsOf(file: string) {
  return captures(proseOf(file), /^#+ (.*)/gm).map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, "")
      .replaceAll(" ", "-"),
  );
}

test.each(PAGES)("the links of %s lead to files and headings that exist", (name) => {
  const page = join(ROOT, name);
  const broken = captures(proseOf(page), /\]\((?!https?:)([^)]+)\)/g).filter((link) => {
    const [path, anchor] = link.split("#");
    const file = path ? join(dirname(page), path) : page;
    return !existsSync(file) || (anchor && !anchorsOf(file).includes(anchor));
  });
  expect(broken).toEqual([]);
});

test.each(PAGES)("the paths that %s names exist", (name) => {
  const text = readFileSync(join(ROOT, name), "utf8");
  const madeByExamples = captures(text, /^```\w+ file=(\S+)/gm);
  const paths = captures(
    proseOf(join(ROOT, name)),
    /`((?:src|client|loadtest|scripts|test|deploy)\/[\w./-]*)`/g,
  );
  expect(paths.filter((path) => !existsSync(join(ROOT, path)) && !madeByExamples.includes(path))).toEqual([]);
});
