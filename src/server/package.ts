import { createRequire } from "node:module";
import { dirname, join } from "node:path";

const require: NodeJS.Require = createRequire(import.meta.url);

export const MANIFEST: { version: string; description: string } = require("tickfire/package.json");
export const PAGE_DIR: string = join(dirname(require.resolve("tickfire/package.json")), "dist/page");
export const STOCK_MONITOR_PAGE: string = join(require.resolve("@colyseus/monitor"), "../static/index.html");
