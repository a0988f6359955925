import { matchMaker, ServerError } from "@colyseus/core";
import { Router } from "express";
import { z } from "zod";
import { parse, parseRoomOptions, team } from "../../rooms/options.ts";
import type { Move } from "../../wire/monitor.ts";
import { ROOM_NAME } from "../../wire/protocol.ts";
import type { Hosting } from "../hosting.ts";
import { jsonBody } from "../http/json-body.ts";
import { callMatchmaker } from "../cluster/call-matchmaker.ts";
import { callRoom, findRoom } from "../cluster/room-calls.ts";
import { publishingRoutes } from "../maps/publishing-routes.ts";
import { organiserRoutes } from "../tournaments/tournament-routes.ts";
import { historyRoutes } from "./history-routes.ts";
import { once, REPEATABLE } from "./once.ts";
import { monitoredRooms } from "./summaries.ts";

const MOVE: z.ZodType<Move> = z.object({
  sessionId: z.string(),
  toRoomId: z.string(),
  team: team.optional(),
});

async function move(roomId: string, order: Move): Promise<void> {
  if (order.toRoomId === roomId) throw new ServerError(409, "That player is in that room already.");
  await findRoom(order.toRoomId);
  await callRoom(roomId, "transfer", order);
}

async function close(roomId: string): Promise<void> {
  if (await matchMaker.getRoomById(roomId)) await callRoom(roomId, "close");
}

/** What the page at /monitor/matchmaking calls. To be mounted there, behind the password. */
export function monitorRoutes(hosting: Hosting): Router {
  const router = Router();
  router.use("/maps", publishingRoutes(hosting));
  router.post("/*path", jsonBody(hosting));
  router.use(historyRoutes(hosting), organiserRoutes(hosting));

  router.get(
    "/rooms",
    async (_request, response) => void response.json(await callMatchmaker(hosting, monitoredRooms)),
  );

  router.post("/rooms", async (request, response) => {
    const options = parseRoomOptions(request.body, hosting.maps);
    const { requestId } = parse(REPEATABLE, request.body);
    const create = async (): Promise<string> => (await matchMaker.createRoom(ROOM_NAME, options)).roomId;
    response.json({ roomId: await callMatchmaker(hosting, () => once(hosting.cluster, requestId, create)) });
  });

  router.post("/rooms/:roomId/command", async ({ params, body }, response) => {
    await callMatchmaker(hosting, () => callRoom(params.roomId, "command", body));
    response.json({});
  });

  router.post("/rooms/:roomId/move", async ({ params, body }, response) => {
    await callMatchmaker(hosting, () => move(params.roomId, parse(MOVE, body)));
    response.json({});
  });

  router.post("/rooms/:roomId/label", async ({ params, body }, response) => {
    const { label = "" } = parseRoomOptions({ label: body.label }, hosting.maps);
    await callMatchmaker(hosting, () => callRoom(params.roomId, "rename", label));
    response.json({});
  });

  router.post("/rooms/:roomId/close", async ({ params }, response) => {
    await callMatchmaker(hosting, () => close(params.roomId));
    response.json({});
  });

  return router;
}
