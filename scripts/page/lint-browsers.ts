// Part of `npm run lint`: fails if code that runs in the page needs more than the oldest browsers have.
import { readdirSync, readFileSync } from "node:fs";
import { tooNew } from "./too-new.ts";

const FOLDERS = ["client", "src/sim", "src/wire", "src/maps", "src/language"];

const paths = FOLDERS.flatMap((folder) =>
  readdirSync(folder, { recursive: true, encoding: "utf8" }).map((name) => `${folder}/${name}`),
);
for (const path of paths.filter((each) => /\.(tsx?|css)$/.test(each))) {
  for (const finding of tooNew(readFileSync(path, "utf8"), path.endsWith(".css") ? "style" : "script")) {
    console.error(`${path}: ${finding}`);
    process.exitCode = 1;
  }
}
