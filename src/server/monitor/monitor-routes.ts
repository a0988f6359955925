import { matchMaker, ServerError } from "@colyseus/core";
import { MOST_TEAMS } from "../../sim/modes/index.ts";
import { Router } from "express";
import { z } from "zod";
import { parseRoomOptions } from "../../rooms/options.ts";
import type { Move } from "../../wire/monitor.ts";
import { Refusal, ROOM_NAME } from "../../wire/protocol.ts";
import type { Hosting } from "../hosting.ts";
import { jsonBody } from "../http/json-body.ts";
import { callMatchmaker } from "../cluster/call-matchmaker.ts";
import { joinById } from "../cluster/matchmaking.ts";
import { callRoom, findRoom } from "../cluster/room-calls.ts";
import { publishingRoutes } from "../maps/publishing-routes.ts";
import { historyRoutes } from "./history-routes.ts";
import { monitoredRooms } from "./summaries.ts";

const MOVE: z.ZodType<Move> = z.object({
  sessionId: z.string(),
  toRoomId: z.string(),
  team: z
    .int()
    .min(0)
    .max(MOST_TEAMS - 1)
    .optional(),
});

/** Reserves the new seat first. The client gives up its old one only once it sits in the new. */
async function move(roomId: string, body: unknown): Promise<void> {
  const { data, error } = MOVE.safeParse(body);
  if (error) throw new ServerError(Refusal.badOptions, z.prettifyError(error));
  const { sessionId, toRoomId, team } = data;
  if (toRoomId === roomId) throw new ServerError(409, "That player is in that room already.");

  const { members } = await callRoom(roomId, "summary");
  const member = members.find((other) => other.sessionId === sessionId && !other.bot);
  if (!member?.connected) throw new ServerError(409, "That player is not connected to this room.");
  const arrival = await callRoom(roomId, "arrivalOf", sessionId);
  await findRoom(toRoomId);
  const reservation = await joinById(toRoomId, { options: { ...arrival, team } });
  await callRoom(roomId, "move", sessionId, reservation);
}

/** What the page at /monitor/matchmaking calls. To be mounted there, behind the password. */
export function monitorRoutes(hosting: Hosting): Router {
  const router = Router();
  router.use("/maps", publishingRoutes(hosting));
  router.post("/*path", jsonBody(hosting));
  router.use(historyRoutes(hosting));

  router.get(
    "/rooms",
    async (_request, response) => void response.json(await callMatchmaker(hosting, monitoredRooms)),
  );

  router.post("/rooms", async (request, response) => {
    const options = parseRoomOptions(request.body, hosting.maps);
    const { roomId } = await callMatchmaker(hosting, () => matchMaker.createRoom(ROOM_NAME, options));
    response.json({ roomId });
  });

  router.post("/rooms/:roomId/command", async ({ params, body }, response) => {
    await callMatchmaker(hosting, () => callRoom(params.roomId, "command", body));
    response.json({});
  });

  router.post("/rooms/:roomId/move", async ({ params, body }, response) => {
    await callMatchmaker(hosting, () => move(params.roomId, body));
    response.json({});
  });

  return router;
}
