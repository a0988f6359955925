// `npm run dev`: the real server, with Vite serving the page from source on the same port. Vite reloads the page on
// an edit in client/, `node --watch` restarts this process on an edit in src/, and the server itself watches the maps.
import { realpathSync } from "node:fs";
import { join } from "node:path";
import { createServer } from "vite";
import { printWelcome, serveCommand } from "../src/server/serve-command.ts";
import { startServer } from "../src/server/server.ts";
import config from "../vite.config.ts";

const ROOT: string = join(import.meta.dirname, "..");
const SERVER_SOURCE: string = join(ROOT, "src/**");
/** A language's face is fetched from its package, which is outside the project if node_modules is a link. */
const SERVED_FOLDERS: string[] = [ROOT, realpathSync(join(ROOT, "node_modules"))];

await serveCommand(async (given) => {
  // A generated password would change with each restart. A fixed one is only for a server that others cannot reach.
  const settings = given.host ? given : { host: "127.0.0.1", monitorPassword: "admin", ...given };
  const server = await startServer(settings, async (http) => {
    const vite = await createServer({
      ...config,
      configFile: false,
      appType: "mpa",
      // The page reloads once the restarted server answers. Any sooner, it would load from the dying one and stay blank.
      server: {
        middlewareMode: true,
        hmr: { server: http },
        watch: { ignored: [SERVER_SOURCE] },
        fs: { allow: SERVED_FOLDERS },
      },
    });
    return vite.middlewares;
  });
  printWelcome(server, given);
}).parseAsync();
