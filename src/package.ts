import { createRequire } from "node:module";
import { dirname, join } from "node:path";

/* Where things are, in a clone and in an installed package alike. */

const require: NodeJS.Require = createRequire(import.meta.url);
const ROOT: string = dirname(require.resolve("tickfire/package.json"));

export const MANIFEST: { version: string; description: string } = require("tickfire/package.json");
export const PAGE_DIR: string = join(ROOT, "dist/page");
export const SHIPPED_MAPS_DIR: string = join(ROOT, "maps");
