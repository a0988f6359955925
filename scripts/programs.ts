import { existsSync, readdirSync } from "node:fs";
import { delimiter, join } from "node:path";

/** The system programs that tests and benchmarks use: the names each goes by, and its Debian package. */
const PROGRAMS = {
  chromium: { names: ["chromium", "chromium-browser", "google-chrome"], debian: "chromium" },
  firefox: { names: ["firefox-esr", "firefox"], debian: "firefox-esr" },
  webkit: { names: ["WebKitWebDriver"], debian: "webkit2gtk-driver" },
  xvfb: { names: ["xvfb-run"], debian: "xvfb" },
  ip: { names: ["ip"], debian: "iproute2" },
  unshare: { names: ["unshare"], debian: "util-linux" },
  redis: { names: ["redis-server"], debian: "redis-server" },
  nginx: { names: ["nginx"], debian: "nginx-light" },
  postgres: { names: ["postgres"], debian: "postgresql" },
  prlimit: { names: ["prlimit"], debian: "util-linux" },
} as const;
export type Program = keyof typeof PROGRAMS;

/** Debian keeps PostgreSQL's server off the PATH, in a folder for each version. */
const POSTGRES_VERSIONS = "/usr/lib/postgresql";

export function findProgram(program: Program): string | undefined {
  const versions = existsSync(POSTGRES_VERSIONS) ? readdirSync(POSTGRES_VERSIONS) : [];
  const postgres = versions.map((version) => join(POSTGRES_VERSIONS, version, "bin"));
  const folders = [...(process.env.PATH ?? "").split(delimiter), "/usr/sbin", ...postgres];
  return PROGRAMS[program].names
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find(existsSync);
}

export function howToInstall(program: Program): string {
  const { names, debian } = PROGRAMS[program];
  return `${names[0]} is not on the PATH. Install it, for example with: sudo apt-get install ${debian}`;
}
