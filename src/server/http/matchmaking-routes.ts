import { createAuthContext, ErrorCode, matchMaker, ServerError } from "@colyseus/core";
import { type Request, Router } from "express";
import { authorize, reclaimSeat, type Seat } from "../../colyseus/seat-reservation.ts";
import { t } from "../../language/translate.ts";
import { type Arrival, badRequest } from "../../rooms/options.ts";
import { ROOM_NAME } from "../../wire/protocol.ts";
import { tournamentIdOf } from "../../wire/tournament.ts";
import { isDraining } from "../admission/capacity.ts";
import { callMatchmaker } from "../cluster/call-matchmaker.ts";
import { create, joinById, type Joiner, QuickPlay } from "../cluster/matchmaking.ts";
import type { Hosting } from "../hosting.ts";
import { jsonBody } from "./json-body.ts";

/** In place of Colyseus's route at /matchmake, which takes a body of any size, from any site, before any middleware. */
export function matchmakingRoutes(hosting: Hosting): Router {
  const { addresses, cluster, refuse, log } = hosting;
  const quickPlay = new QuickPlay(cluster);
  const byRoomName = new Map<string, (joiner: Joiner) => Promise<Seat>>([
    ["joinOrCreate", (joiner) => quickPlay.joinOrCreate(joiner)],
    ["join", (joiner) => quickPlay.join(joiner)],
    ["create", create],
  ]);

  /** No limit of an address applies. A match that outlasts Redis, or a shutdown's start, still takes its players back. */
  function reconnect({ body }: Request, roomId: string): Promise<Seat> {
    const token: unknown = body.reconnectionToken;
    if (typeof token !== "string" || !token) throw badRequest("reconnectionToken: it must be given");
    return callMatchmaker(hosting, () => reclaimSeat(roomId, token), !matchMaker.getLocalRoomById(roomId));
  }

  function join(request: Request, method: string, name: string): Promise<Seat> {
    const seat = method === "joinById" ? (joiner: Joiner) => joinById(name, joiner) : byRoomName.get(method);
    if (!seat) throw new ServerError(ErrorCode.MATCHMAKE_NO_HANDLER, "There is no such matchmaking method.");
    if (method !== "joinById" && name !== ROOM_NAME)
      throw new ServerError(ErrorCode.MATCHMAKE_NO_HANDLER, `The only room name is "${ROOM_NAME}".`);
    if (isDraining()) throw refuse("draining");
    const options = request.body;
    const context = createAuthContext({ headers: {}, remoteAddress: addresses.sender(request) });
    const via: Arrival["via"] = method === "joinById" ? "link" : "quickPlay";
    const matchmake = async (): Promise<Seat> => {
      const auth = await authorize(options, context);
      const tournamentId = tournamentIdOf(name);
      if (tournamentId) await hosting.halls.open(tournamentId);
      return seat({ options: Object.assign(options, { via }), auth });
    };
    return callMatchmaker(hosting, () =>
      addresses.onBehalfOf(
        request,
        { options, isForPlayer: true, roomId: via === "link" ? name : undefined },
        matchmake,
      ),
    );
  }

  /** Colyseus's code 523 stands for any fault, so the cause goes to the log. */
  function reportFault(error: Error): never {
    if (error instanceof ServerError && error.code !== ErrorCode.MATCHMAKE_UNHANDLED) throw error;
    log.error({ err: error, code: ErrorCode.MATCHMAKE_UNHANDLED }, "matchmaking failed");
    throw new ServerError(ErrorCode.MATCHMAKE_UNHANDLED, t("refusal.matchmaking_failed"));
  }

  return Router().post("/:method/:name", jsonBody(hosting), async (request, response) => {
    const [method, name] = [String(request.params.method), String(request.params.name)];
    const seat = method === "reconnect" ? reconnect(request, name) : join(request, method, name);
    response.json(await seat.catch(reportFault));
  });
}
