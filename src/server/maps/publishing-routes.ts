import { crc32 } from "node:zlib";
import { ServerError } from "@colyseus/core";
import { Router } from "express";
import { rotationOf } from "../../rooms/match/map-choice.ts";
import { badRequest } from "../../rooms/options.ts";
import { MODES } from "../../sim/modes/index.ts";
import type { TileMap } from "../../sim/terrain/tile-map.ts";
import type { MapBoard, MonitoredMap } from "../../wire/published-maps.ts";
import type { Hosting } from "../hosting.ts";
import { jsonBody } from "../http/json-body.ts";
import { fromStorage } from "../http/match-routes.ts";
import { once, REPEATABLE } from "../monitor/once.ts";
import { MapBodies } from "./map-body.ts";

function boardOf({ maps, published }: Hosting): MapBoard {
  const rotations = MODES.filter(({ practice }) => !practice).map((mode) => ({
    mode,
    played: rotationOf(maps, mode),
  }));
  const modes = (map: TileMap): string[] =>
    rotations.flatMap(({ mode, played }) => (played.includes(map) ? mode.id : []));
  const served = maps.list().map((map): MonitoredMap => {
    const { id, title, author, width, height, maxPlayers } = map;
    const place = { published: !maps.hasFile(id), rotation: map.rotation !== false, modes: modes(map) };
    return { id, title, author, width, height, maxPlayers, checksum: crc32(map.tiles), ...place };
  });
  const unserved = published.all.flatMap(({ id, map, problems }) => {
    if (maps.hasFile(id)) return { id, reason: "a map file has the same id" };
    return map ? [] : { id, reason: problems.find(({ level }) => level === "error")?.message ?? "" };
  });
  return { maps: served, unserved, fileProblems: maps.problems() };
}

/** To be mounted at /monitor/matchmaking/maps, behind the password. */
export function publishingRoutes(hosting: Hosting): Router {
  const { published, cluster, log } = hosting;
  const bodies = new MapBodies(hosting);
  const router = Router();
  const change = async (work: Promise<boolean>): Promise<void> => {
    if (!(await fromStorage(hosting, work))) throw new ServerError(404, "No published map has that id.");
  };

  router.get("/", (_request, response) => void response.json(boardOf(hosting)));

  router.post("/", async (request, response) => {
    const { map, options } = await bodies.read(request, response);
    if (!map) throw badRequest("map: must be an object in the map file's format");
    // Maps can be published while Redis is away.
    const requestId = cluster.isUp() ? REPEATABLE.safeParse(options).data?.requestId : undefined;
    const id = await once(cluster, requestId, () => fromStorage(hosting, published.add(map)));
    log.info({ map: id }, "map published");
    response.json({ id });
  });

  router.post("/:id/*path", jsonBody(hosting));

  router.post("/:id/rotation", async ({ params: { id }, body: { rotation } }, response) => {
    if (typeof rotation !== "boolean") throw badRequest("rotation: must be true or false");
    await change(published.setRotation(id, rotation));
    response.json({});
  });

  router.post("/:id/remove", async ({ params: { id } }, response) => {
    await change(published.remove(id));
    log.info({ map: id }, "map removed");
    response.json({});
  });

  return router;
}
