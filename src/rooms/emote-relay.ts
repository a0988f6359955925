import type { Client, Room } from "@colyseus/core";
import { z } from "zod";
import { clamp, seconds, tiles } from "../sim/units.ts";
import { type Emote, EmoteMessage, FACES } from "../wire/emotes.ts";
import type { GameState } from "../wire/state.ts";
import type { MatchController } from "./match/match-controller.ts";
import type { Occupant } from "./match/occupant.ts";

/** A player may send this many at once, and then one in each gap. Faces and pings are counted apart. */
const BURST = 3;
const GAP_TICKS = seconds(2);

const EMOTE: z.ZodType<Emote> = z.union([
  z.object({ kind: z.enum(FACES) }),
  z.object({ kind: z.literal("ping"), x: z.number(), y: z.number() }),
]);

type EmotingRoom = Pick<Room<{ state: GameState }>, "clients" | "state" | "onMessage">;

/** Passes a face to those who see its player, and a ping to their team. Whatever is malformed or too soon is dropped. */
export function relayEmotes(room: EmotingRoom, { world, seating }: MatchController): void {
  const subscribers = new WeakSet<Client>();
  /** The tick by which each player has paid for all that they sent. */
  const paidTicks = { face: new WeakMap<Occupant, number>(), ping: new WeakMap<Occupant, number>() };

  function spend(sender: Occupant, { kind }: Emote): boolean {
    const ticks = kind === "ping" ? paidTicks.ping : paidTicks.face;
    const paidTick = Math.max(world.tick, ticks.get(sender) ?? 0) + GAP_TICKS;
    if (paidTick > world.tick + BURST * GAP_TICKS) return false;
    ticks.set(sender, paidTick);
    return true;
  }

  function reaches(client: Client, sender: Occupant, { kind }: Emote): boolean {
    if (kind === "ping") return seating.find(client.sessionId)?.player?.team === sender.player?.team;
    // The view is what interest management has let this client see.
    const playerState = room.state.players.get(sender.sessionId);
    return playerState !== undefined && client.view?.has(playerState) === true;
  }

  room.onMessage(EmoteMessage.subscribe, (client: Client) => void subscribers.add(client));
  room.onMessage(EmoteMessage.emote, ({ sessionId }: Client, raw: unknown) => {
    const sender = seating.find(sessionId);
    const emote = EMOTE.safeParse(raw).data;
    if (!sender?.player || !emote || !spend(sender, emote)) return;
    const place = emote.kind === "ping" && {
      x: Math.round(clamp(emote.x, 0, tiles(world.map.width))),
      y: Math.round(clamp(emote.y, 0, tiles(world.map.height))),
    };
    for (const client of room.clients) {
      if (subscribers.has(client) && reaches(client, sender, emote))
        client.send(EmoteMessage.emote, { ...emote, ...place, sessionId });
    }
  });
}
