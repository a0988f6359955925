import { ServerError } from "@colyseus/core";
import { Router } from "express";
import { t } from "../../language/translate.ts";
import { type Arrival, parse } from "../../rooms/options.ts";
import { parseOrganiserCommand, parseSettings } from "../../tournaments/requests.ts";
import { createTournament, serve } from "../../tournaments/tournament.ts";
import {
  hallIdOf,
  type ListedTournament,
  type ServedTournament,
  tournamentIdOf,
} from "../../wire/tournament.ts";
import { callMatchmaker } from "../cluster/call-matchmaker.ts";
import { joinById } from "../cluster/matchmaking.ts";
import { findRoom } from "../cluster/room-calls.ts";
import type { Hosting } from "../hosting.ts";
import { fromStorage } from "../http/match-routes.ts";
import { once, REPEATABLE } from "../monitor/once.ts";
import { bracketCsv } from "./bracket-csv.ts";

const unknown = (): Error => new ServerError(404, t("refusal.unknown_tournament"));

function routerOfIds(): Router {
  return Router().param("id", (_request, _response, next, id: string) =>
    next(tournamentIdOf(hallIdOf(id)) ? undefined : unknown()),
  );
}

/** From the process that runs it or, failing that, as it was last stored. */
async function find(hosting: Hosting, id: string): Promise<ServedTournament> {
  const running = await callMatchmaker(hosting, () => hosting.halls.served(id), false).catch(() => undefined);
  if (running) return running;
  const stored = await fromStorage(hosting, hosting.storage.tournaments.find(id));
  if (!stored) throw unknown();
  return serve(stored);
}

/** While the database is away, the organiser still needs those that are being run. */
function list(hosting: Hosting): Promise<ListedTournament[]> {
  return fromStorage(hosting, hosting.storage.tournaments.list()).catch(async (refusal: unknown) => {
    const running = await callMatchmaker(hosting, () => hosting.halls.list(), false);
    if (running.length === 0) throw refusal;
    return running;
  });
}

/** To be mounted at /api/tournaments. A tournament's id is its secret. */
export function tournamentRoutes(hosting: Hosting): Router {
  return routerOfIds().get("/:id", async (request, response) => {
    const tournament = await find(hosting, request.params.id);
    await hosting.work.turn(hosting.addresses.sender(request));
    response.set("Cache-Control", "no-store").json(tournament);
  });
}

/** To be mounted behind the monitor's password, with its JSON bodies read. */
export function organiserRoutes(hosting: Hosting): Router {
  const { storage, halls, maps } = hosting;
  const router = routerOfIds();

  router.get("/tournaments", async (_request, response) => {
    response.json(await list(hosting));
  });

  router.post("/tournaments", async ({ body }, response) => {
    const tournament = createTournament(parseSettings(body, maps));
    const { requestId } = parse(REPEATABLE, body);
    const create = async (): Promise<string> => {
      await fromStorage(hosting, storage.tournaments.add(tournament));
      await halls.open(tournament.id);
      return tournament.id;
    };
    const id = await callMatchmaker(hosting, () => once(hosting.cluster, requestId, create));
    response.json({ id, roomId: hallIdOf(id) });
  });

  router.get("/tournaments/:id.csv", async ({ params }, response) => {
    const text = bracketCsv(await find(hosting, params.id));
    response.attachment("tickfire-tournament.csv").send(text);
  });

  router.post("/tournaments/:id/:type", async ({ params, body }, response) => {
    const command = parseOrganiserCommand({ ...body, type: params.type });
    const tournament = await callMatchmaker(hosting, () => halls.organise(params.id, command));
    if (!tournament) throw unknown();
    response.json(tournament);
  });

  // The only way to a view that sees into bushes.
  router.post("/rooms/:roomId/watch", async ({ params: { roomId } }, response) => {
    const options: Arrival = { name: "Organiser", spectate: true, seesAll: true };
    response.json(
      await callMatchmaker(hosting, () => findRoom(roomId).then(() => joinById(roomId, { options }))),
    );
  });

  return router;
}
