import { matchMaker, ServerError } from "@colyseus/core";
import { Router } from "express";
import { z } from "zod";
import { t } from "../../language/translate.ts";
import { mapsOfRoom, type OwnMapOrder } from "../../rooms/match/own-map.ts";
import { parse, parseRoomOptions } from "../../rooms/options.ts";
import { marksOf } from "../../sim/terrain/places.ts";
import { detailsOf, rowsOf, type TileMap } from "../../sim/terrain/tile-map.ts";
import { CHARACTERS } from "../../sim/characters.ts";
import { type ListedMap, type ListedRoom, OWN_MAP_ID, ROOM_NAME } from "../../wire/protocol.ts";
import { isDraining } from "../admission/capacity.ts";
import type { Hosting } from "../hosting.ts";
import { MapBodies } from "../maps/map-body.ts";
import { tournamentRoutes } from "../tournaments/tournament-routes.ts";
import { matchmakingRoutes } from "./matchmaking-routes.ts";
import { matchRoutes } from "./match-routes.ts";
import { callMatchmaker } from "../cluster/call-matchmaker.ts";
import { findRoom } from "../cluster/room-calls.ts";
import { allowListedOrigins } from "./sites.ts";

const ROOMS_QUERY = z.object({ limit: z.coerce.number().int().min(1).optional() });

function listed(map: TileMap): ListedMap {
  const { id, width, height, maxPlayers } = map;
  return { id, width, height, ...detailsOf(map), maxPlayers, places: marksOf(map.places) };
}

/** Everything that needs no password, but for the page. */
export function publicRoutes(hosting: Hosting): Router {
  const { maps, cluster, storage, addresses, work, refuse } = hosting;
  const mapBodies = new MapBodies(hosting);
  const router = Router();
  router.use(["/api", "/matchmake"], allowListedOrigins(hosting));

  // Losing Redis or the database is not ill health: a supervisor that restarted the process for it would end every match.
  router.get("/healthz", (_request, response) => {
    response.set("Cache-Control", "no-store").status(isDraining() ? 503 : 200);
    response.json({
      status: isDraining() ? "draining" : "ok",
      matchmaking: cluster.isUp() ? "up" : "down",
      storage: storage.health(),
    });
  });

  router.use("/api/matches", matchRoutes(hosting));
  router.use("/api/tournaments", tournamentRoutes(hosting));

  router.get("/api/characters", (_request, response) => void response.json(CHARACTERS));

  router.get("/api/maps", (_request, response) => void response.json(maps.list().map(listed)));

  router.get("/api/maps/:id", (request, response) => {
    const map = maps.get(request.params.id);
    if (!map) throw new ServerError(404, t("refusal.unknown_map_id"));
    response.json({ ...listed(map), map: rowsOf(map) });
  });

  router.get("/api/rooms", async (request, response) => {
    const { limit = Infinity } = parse(ROOMS_QUERY, request.query);
    const takeTurn = (): Promise<void> => work.turn(addresses.sender(request));
    const rooms = await callMatchmaker(hosting, () => cluster.driver.listPublic(limit, takeTurn));
    await takeTurn();
    response.json(rooms.map(({ roomId, metadata }): ListedRoom => ({ roomId, ...metadata })));
  });

  // A private room answers too: its id is its secret.
  router.get("/api/rooms/:id", async (request, response) => {
    const { roomId, metadata } = await callMatchmaker(hosting, () => findRoom(request.params.id));
    response.json({ roomId, ...metadata });
  });

  router.post("/api/rooms", async (request, response) => {
    const { options: asked, map } = await mapBodies.read(request, response);
    if (isDraining()) throw refuse("draining");
    const order: OwnMapOrder = map ? { ownMap: map.ready } : {};
    const setup = parseRoomOptions(map ? { ...asked, map: OWN_MAP_ID } : asked, mapsOfRoom(maps, order));
    // A held room outlasts its people, so only the monitor may make one.
    const options = { ...setup, ...order, private: true, hold: false };
    const { roomId } = await callMatchmaker(hosting, () =>
      addresses.onBehalfOf(request, { options, isForPlayer: false }, () =>
        matchMaker.createRoom(ROOM_NAME, options),
      ),
    );
    response.json({ roomId });
  });

  router.use("/matchmake", matchmakingRoutes(hosting));

  return router;
}
