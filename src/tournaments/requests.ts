import { z } from "zod";
import { rotationOf } from "../rooms/match/map-choice.ts";
import { cleanLine } from "../rooms/match/names.ts";
import { character, checkMap, mapId, parse, playerName } from "../rooms/options.ts";
import type { MapSource } from "../rooms/services.ts";
import { findMode, MODES } from "../sim/modes/index.ts";
import { hasTwoSides } from "../sim/teams.ts";
import {
  DEFAULT_BREAK_SECONDS,
  DEFAULT_FORFEIT_SECONDS,
  type HallCommand,
  MAX_ANNOUNCEMENT_LENGTH,
  MAX_TITLE_LENGTH,
  type OrganiserCommand,
  type TournamentSettings,
} from "../wire/tournament.ts";
import { HallError } from "./entries.ts";

/* Everything that can be asked of a tournament, checked. */

const MOST_MAPS = 32;

const id = z.int().min(0);
const line = (most: number): z.ZodType<string, string> =>
  z
    .string()
    .max(most)
    .transform((text) => cleanLine(text, most));

const settings = z.object({
  name: line(MAX_TITLE_LENGTH).refine(Boolean, "must not be empty"),
  mode: z.enum(MODES.filter(hasTwoSides).map((mode) => mode.id)),
  map: z.union([mapId, z.array(mapId).max(MOST_MAPS)], "must be a map's id, or a list of them").nullish(),
  forfeitSeconds: z.int().min(5).max(300).default(DEFAULT_FORFEIT_SECONDS),
  breakSeconds: z.int().min(0).max(300).default(DEFAULT_BREAK_SECONDS),
});

const organiserCommand = z.discriminatedUnion("type", [
  z.object({ type: z.literal(["start", "pause", "resume", "cancel"]) }),
  z.object({ type: z.literal("announce"), text: line(MAX_ANNOUNCEMENT_LENGTH) }),
  z.object({
    type: z.literal("rename"),
    entrant: id,
    name: playerName.refine(Boolean, "must not be empty"),
  }),
  z.object({ type: z.literal("remove"), entrant: id }),
  z.object({ type: z.literal("correct"), pairing: id, winner: id }),
  z.object({ type: z.literal("replay"), pairing: id }),
]);

const hallCommand = z.discriminatedUnion("type", [
  z.object({ type: z.literal("enter"), name: playerName.optional(), character: character.optional() }),
  z.object({ type: z.literal(["withdraw", "play"]) }),
  z.object({ type: z.literal("character"), character }),
  z.object({ type: z.literal("party"), with: id.nullable() }),
]);

/** With no map, it takes those that the mode takes turns on. */
export function parseSettings(raw: unknown, source: MapSource): TournamentSettings {
  const { map, ...rest } = parse(settings, raw);
  const asked = [map ?? []].flat();
  for (const each of asked) checkMap({ mode: rest.mode, map: each }, source);
  const maps = asked.length > 0 ? asked : rotationOf(source, findMode(rest.mode)!).map((each) => each.id);
  return { ...rest, maps };
}

export function parseOrganiserCommand(raw: unknown): OrganiserCommand {
  return parse(organiserCommand, raw);
}

export function parseHallCommand(raw: unknown): HallCommand {
  const { data } = hallCommand.safeParse(raw);
  if (!data) throw new HallError("badCommand");
  return data;
}
