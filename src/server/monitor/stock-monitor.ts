import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { monitor } from "@colyseus/monitor";
import { Router } from "express";
import {
  CALLABLE,
  EDITS,
  ignoreBackpressure,
  KICK,
  STOCK_MONITOR_PAGE,
  withReadOnlyEditor,
} from "../../colyseus/monitor-internals.ts";
import type { Hosting } from "../hosting.ts";
import { callMatchmaker } from "../cluster/call-matchmaker.ts";
import { callRoom, findRoom } from "../cluster/room-calls.ts";
import { siteOf } from "../http/sites.ts";

const MATCHMAKING_LINK: string = `<a href="matchmaking" style="position: fixed; right: 16px; bottom: 16px; z-index: 2000;
  padding: 10px 18px; border-radius: 8px; background: #ffc533; color: #1b1400; font: 700 15px system-ui;
  text-decoration: none">Matchmaking</a>`;

/** Colyseus's monitor, to be mounted at /monitor behind the password. */
export function stockMonitor(hosting: Hosting): Router {
  const router = Router();

  router.get("/", async (request, response) => {
    // The stock redirect is absolute, and so loses a proxy's path prefix.
    if (!request.originalUrl.split("?")[0].endsWith("/")) return response.redirect("monitor/");
    const page = await readFile(STOCK_MONITOR_PAGE, "utf8");
    const withoutWebFont = page.replace(/<link href="https:[^>]*>/, '<link rel="icon" href="data:,">');
    response.send(withoutWebFont.replace("</body>", `${MATCHMAKING_LINK}</body>`));
  });

  router.get(/^\/assets\/[\w-]+\.js$/, async (request, response, next) => {
    const script = await readFile(join(STOCK_MONITOR_PAGE, "..", request.path), "utf8").catch(() => {});
    if (!script) return next("router");
    response.type("js").send(withReadOnlyEditor(script));
  });

  router.use("/api/room/call", async (request, response, next) => {
    // This GET changes things, and another site's <img> sends it with no sign of where it came from.
    const isBrowser = request.get("user-agent")?.startsWith("Mozilla/");
    if (isBrowser && siteOf(request) !== "own") throw hosting.refuse("other_site");
    const { method, roomId, args } = request.query as Record<string, string>;
    if (CALLABLE.includes(method)) return next();
    if (EDITS.includes(method)) throw hosting.refuse("state_edit");
    if (method !== KICK) throw hosting.refuse("method_not_listed");
    // The stock method closes the socket as a lost connection would, and the player would be back at once.
    const removal = { type: "remove", sessionId: /^\["([^"]*)"]$/.exec(args)?.[1] };
    await callMatchmaker(hosting, () => callRoom(roomId, "command", removal));
    response.json({});
  });
  router.use("/api", async (request, _response, next) => {
    const { roomId } = request.query;
    await callMatchmaker(hosting, async () => typeof roomId === "string" && findRoom(roomId));
    next();
  });

  const metadata = ["mode", "map", "phase", "people", "bots"].map((name) => ({ metadata: name }));
  const panel = monitor({ columns: ["roomId", ...metadata, "clients", "elapsedTime", "processId"] });
  // Its router matches paths by rules of its own, so it is given only the exact paths that were checked above.
  router.get(/^\/(api|api\/room|api\/room\/call|assets\/[\w-]+\.\w+)$/, ignoreBackpressure, panel);
  return router;
}
