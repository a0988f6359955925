import { ServerError } from "@colyseus/core";
import { z } from "zod";
import { t } from "../language/translate.ts";
import { CHARACTERS } from "../sim/characters.ts";
import { findMode, MODES, MOST_TEAMS } from "../sim/modes/index.ts";
import { hasRoomFor, MAX_SEATS, seatCount } from "../sim/world.ts";
import {
  type Command,
  type CreateOptions,
  type JoinOptions,
  PLAYER_KEY_PATTERN,
  Refusal,
  type Setup,
  SKILLS,
  VERSION,
} from "../wire/protocol.ts";
import { MAX_LABEL_LENGTH } from "../wire/monitor.ts";
import { cleanLine, cleanName } from "./match/names.ts";
import type { MapSource } from "./services.ts";

/* Everything that a client or a host can ask of a room, checked. Each throws a `ServerError` that names the cause. */

/** With `hold`, a room waits for a start like a lobby, but from the monitor: no player is its host. */
export type RoomOptions = CreateOptions & { private?: boolean; hold?: boolean; label?: string };

/** A join as a room sees it. `via` is how a client asked for its place, and is unset for one that the server reserved. */
export type Arrival = JoinOptions & {
  via?: "link" | "quickPlay";
  party?: { id: string; size: number };
  /** `team` is the organiser's order and not a wish: the place is on that team, or is refused. */
  needsTeam?: boolean;
  /** A spectator who sees into bushes. Only a route behind the monitor's password sets it. */
  seesAll?: boolean;
};

export const playerName = z.string().max(1000).transform(cleanName);
export const character = z.enum(CHARACTERS.map(({ id }) => id));
const mode = z.enum(MODES.map(({ id }) => id));
export const mapId = z.string().max(255);
export const team = z
  .int()
  .min(0)
  .max(MOST_TEAMS - 1);
const bots = z.int().min(0).max(MAX_SEATS);
const sessionId = z.string().max(64);
const label = z
  .string()
  .max(1000)
  .transform((text) => cleanLine(text, MAX_LABEL_LENGTH));
const setup = z.object({ mode, map: mapId, bots, skill: z.enum(SKILLS) }).partial();

const joinOptions = z
  .object({
    name: playerName,
    playerKey: z.string().regex(PLAYER_KEY_PATTERN, "must be 16 to 64 letters, digits, - and _"),
    character,
    mode,
    map: mapId,
    spectate: z.boolean(),
    team,
    version: z.string(),
  })
  .partial();
const roomOptions = setup
  .extend({ lobby: z.boolean(), private: z.boolean(), hold: z.boolean(), label })
  .partial();
const command = z.discriminatedUnion("type", [
  z.object({ type: z.literal("character"), character }),
  z.object({ type: z.literal(["again", "start", "end", "lobby", "queue", "regroup"]) }),
  z.object({ type: z.literal("team"), team, sessionId: sessionId.optional() }),
  setup.extend({ type: z.literal("setup"), bots: bots.nullish(), map: mapId.nullish() }),
  z.object({ type: z.literal("spectate"), spectate: z.boolean(), sessionId: sessionId.optional() }),
  z.object({ type: z.literal("swap"), sessionId, withSessionId: sessionId }),
  z.object({ type: z.literal("remove"), sessionId }),
]);

export function parseJoinOptions(raw: unknown): JoinOptions {
  const options = parse(joinOptions, raw);
  if (options.version !== undefined && options.version !== VERSION) {
    throw new ServerError(Refusal.outdated, t("refusal.outdated"));
  }
  return options;
}

export function parseRoomOptions(raw: unknown, maps: MapSource): RoomOptions {
  const options = parse(roomOptions, raw);
  checkMap(options, maps);
  return options;
}

export function parseCommand(raw: unknown): Command {
  return parse(command, raw);
}

/** The map must exist, and have room for the mode. */
export function checkMap(setup: Setup, maps: MapSource): void {
  if (setup.map === undefined) return;
  const map = maps.get(setup.map);
  const mode = findMode(setup.mode) ?? MODES[0];
  if (!map) throw badRequest(t("refusal.unknown_map", { map: JSON.stringify(setup.map) }));
  if (!hasRoomFor(map, mode)) {
    throw badRequest(
      t("refusal.map_too_small", {
        map: map.id,
        holds: map.maxPlayers,
        mode: mode.id,
        needs: seatCount(mode, map),
      }),
    );
  }
}

export function badRequest(reason: string): ServerError {
  return new ServerError(Refusal.badOptions, reason);
}

export function parse<T>(shape: z.ZodType<T>, raw: unknown): T {
  const result = shape.safeParse(raw ?? {});
  if (result.success) return result.data;
  const [{ path, message }] = result.error.issues;
  throw badRequest(`${path.join(".") || "options"}: ${message}`);
}
