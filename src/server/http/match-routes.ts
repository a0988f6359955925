import { ServerError } from "@colyseus/core";
import { Router } from "express";
import { t } from "../../language/translate.ts";
import { MATCH_ID, type ServedMatch } from "../../wire/result.ts";
import type { Hosting } from "../hosting.ts";

/** A database that is away is the server's trouble, and worth asking again. */
export async function fromStorage<T>({ log }: Pick<Hosting, "log">, query: Promise<T>): Promise<T> {
  try {
    return await query;
  } catch (err) {
    log.debug({ err }, "storage could not be read");
    throw new ServerError(503, t("refusal.database_down"));
  }
}

/** To be mounted at /api/matches. A match that still waits to be written is served from the queue. */
export function matchRoutes(hosting: Hosting): Router {
  const { queue, matches } = hosting.storage;
  const router = Router();
  const unknown = (): Error => new ServerError(404, t("refusal.unknown_match"));
  router.param("id", (_request, _response, next, id: string) =>
    next(MATCH_ID.test(id) ? undefined : unknown()),
  );

  router.get("/:id", async ({ params: { id } }, response) => {
    const waiting = await queue.find(id);
    const match: ServedMatch | undefined = waiting
      ? { ...waiting.result, replay: waiting.replay !== undefined }
      : await fromStorage(hosting, matches.find(id));
    if (!match) throw unknown();
    response.json(match);
  });

  router.get("/:id/replay", async ({ params: { id } }, response) => {
    const replay = (await queue.find(id))?.replay ?? (await fromStorage(hosting, matches.replay(id)));
    if (!replay) throw new ServerError(404, t("refusal.no_replay"));
    response.attachment(`tickfire-${id}.replay`).set("Cache-Control", "private, max-age=86400").send(replay);
  });

  return router;
}
