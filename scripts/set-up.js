// Installs and builds whatever is missing or out of date. It is JavaScript because in a fresh clone it runs on the
// system's Node, before the Node that runs TypeScript is installed.
import { execSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";

const SOURCES = [
  "src",
  "client",
  "loadtest",
  "scripts",
  "vite.config.ts",
  "tsconfig.build.json",
  "package-lock.json",
];
/** The build's last step writes it. */
const BUILT = "dist/page/index.html";

const readJson = (path) => JSON.parse(readFileSync(path, "utf8"));
const run = (command) => execSync(command, { stdio: "inherit" });

function isInstalled() {
  const { packages } = readJson("package-lock.json");
  return Object.keys({ ...packages[""].dependencies, ...packages[""].devDependencies }).every((name) => {
    const manifest = `node_modules/${name}/package.json`;
    return existsSync(manifest) && readJson(manifest).version === packages[`node_modules/${name}`].version;
  });
}

/** When a file, or anything in a folder, last changed. A file that is not there counts as never. */
function changedMs(path) {
  const stats = statSync(path, { throwIfNoEntry: false });
  const inside = stats?.isDirectory() ? readdirSync(path).map((name) => changedMs(join(path, name))) : [];
  return Math.max(stats?.mtimeMs ?? 0, ...inside);
}

const isBuilt = () => changedMs(BUILT) > Math.max(...SOURCES.map(changedMs));

/** On any other, npm leaves out the build tools' native parts without a word. */
function isSupportedNode() {
  const [major, minor] = process.versions.node.split(".").map(Number);
  return major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19);
}

if (!isSupportedNode()) {
  console.error(
    `Tickfire needs Node 22.12 or later, or Node 20 from 20.19. This is Node ${process.versions.node}.`,
  );
  process.exit(1);
}

process.chdir(join(import.meta.dirname, ".."));
try {
  if (!isInstalled()) run("npm install --include=dev --no-save --no-audit --no-fund --loglevel=error");
  // An install with --ignore-scripts leaves that package without its binary.
  if (!existsSync("node_modules/.bin/node")) run("npm rebuild node");
  if (!process.argv.includes("--no-build") && !isBuilt()) run("npm run build");
} catch (error) {
  console.error(`Set-up stopped. ${error.message}`);
  process.exit(1);
}
