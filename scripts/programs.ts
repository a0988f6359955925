import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** The system programs that tests and benchmarks use: the names each goes by, and its Debian package. */
const PROGRAMS = {
  chromium: { names: ["chromium", "chromium-browser", "google-chrome"], debian: "chromium" },
  redis: { names: ["redis-server"], debian: "redis-server" },
  nginx: { names: ["nginx"], debian: "nginx-light" },
} as const;
export type Program = keyof typeof PROGRAMS;

export function findProgram(program: Program): string | undefined {
  const folders = [...(process.env.PATH ?? "").split(delimiter), "/usr/sbin"];
  return PROGRAMS[program].names
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find(existsSync);
}

export function howToInstall(program: Program): string {
  const { names, debian } = PROGRAMS[program];
  return `${names[0]} is not on the PATH. Install it, for example with: sudo apt-get install ${debian}`;
}
