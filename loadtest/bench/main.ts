// Runs benchmarks one after another, each in a process of its own: `npm run bench -- [all | NAME [its options]]`.
import { spawnSync } from "node:child_process";
import { join } from "node:path";

const USUAL = ["cost", "rules", "maps", "editor", "browser"];
const ALL = [
  ...USUAL,
  "requests",
  "redis",
  "abuse",
  "scale",
  "capacity",
  "evening",
  "endings",
  "history",
  "replays",
  "soak",
];

const [asked, ...options] = process.argv.slice(2);
const names = asked === undefined ? USUAL : asked === "all" ? ALL : ALL.filter((name) => name === asked);
if (names.length === 0) {
  console.error(`There is no benchmark ${JSON.stringify(asked)}. Choose from: all, ${ALL.join(", ")}.`);
  process.exit(1);
}

for (const name of names) {
  console.log(`\n## ${name}\n`);
  const { status } = spawnSync(process.execPath, [join(import.meta.dirname, `${name}.ts`), ...options], {
    stdio: "inherit",
  });
  if (status !== 0) process.exitCode = 1;
}
