import { pipeline } from "node:stream/promises";
import { Router } from "express";
import { z } from "zod";
import { parse } from "../../rooms/options.ts";
import type { PageQuery } from "../../storage/match-store.ts";
import type { MatchPage } from "../../wire/result.ts";
import { callMatchmaker } from "../cluster/call-matchmaker.ts";
import type { Hosting } from "../hosting.ts";
import { fromStorage } from "../http/match-routes.ts";
import { CSV_HEADER, csvRows } from "./match-csv.ts";
import { clusterStorageHealth } from "./storage-health.ts";

/** An export is written this many matches at a time, so that ticks run in between. */
const EXPORT_PAGE: number = 50;
const QUERY: z.ZodType<PageQuery> = z.object({
  name: z.string().trim().max(200).optional(),
  before: z.coerce.number().int().min(1).optional(),
  limit: z.coerce.number().int().min(1).max(100).default(50),
});

/** Every stored match, private ones too. To be mounted behind the monitor's password. */
export function historyRoutes(hosting: Hosting): Router {
  const router = Router();
  const read = (query: PageQuery): Promise<MatchPage> =>
    fromStorage(hosting, hosting.storage.matches.page(query));

  router.get(
    "/storage",
    async (_request, response) =>
      void response.json(await callMatchmaker(hosting, () => clusterStorageHealth(hosting.storage))),
  );

  router.get("/matches", async ({ query }, response) => void response.json(await read(parse(QUERY, query))));

  router.get("/matches.csv", async (request, response) => {
    const query = { ...parse(QUERY, request.query), limit: EXPORT_PAGE };
    let page = await read(query);
    async function* text(): AsyncGenerator<string> {
      yield CSV_HEADER + csvRows(page.matches);
      while (page.next) {
        page = await read({ ...query, before: page.next });
        yield csvRows(page.matches);
      }
    }
    // If either end fails the connection is cut, so a browser reports it and keeps no short file.
    await pipeline(text, response.attachment("tickfire-matches.csv")).catch(() => {});
  });

  return router;
}
