#!/usr/bin/env node
import { swarmCommand } from "../../loadtest/swarm/command.ts";
import { MANIFEST } from "../package.ts";
import { mapCommand } from "./map-command.ts";
import { printWelcome, serveCommand } from "./serve-command.ts";
import type { GivenSettings } from "./settings.ts";

async function serve(given: GivenSettings): Promise<void> {
  // Colyseus and Express are most of the start-up time, and the other commands need neither.
  const { startServer } = await import("./server.ts");
  const server = await startServer(given);
  const { asConsole, flushLog } = await import("./log.ts");
  const stop = (): Promise<void> =>
    server
      .close()
      .then(flushLog)
      .then(() => process.exit(0));

  process.on("SIGTERM", () => void server.drain().then(stop));
  process.on("SIGINT", () => void stop());
  // Colyseus leaves some promises unawaited. One that fails must not end every match in the process.
  process.on("unhandledRejection", (error) => server.log.error({ err: error }, "unhandled rejection"));
  // Its decoder and its monitor write to the console, past the logger that they are given.
  const { warn, error } = asConsole(server.log);
  Object.assign(console, { warn, error });
  printWelcome(server, given);
}

await serveCommand(serve)
  .description(`${MANIFEST.description}.\nWith no command, serves the game.`)
  .version(MANIFEST.version)
  .enablePositionalOptions()
  .addCommand(mapCommand())
  .addCommand(swarmCommand())
  .parseAsync();
