import { modeEventName } from "../../src/sim/modes/mode.ts";
import { Weapon } from "../../src/sim/pawn.ts";
import { type Point, tiles } from "../../src/sim/units.ts";
import { EventKind, type GameEvent } from "../../src/sim/world.ts";
import type { DrawnItem, Effect } from "./frame.ts";
import { isWarp } from "./interpolation/interpolation.ts";
import type { Replica, Snapshot } from "./replica.ts";

/** What events need of a replica. A replay gives it too. */
export type Names = Pick<Replica, "mode" | "member" | "atSeat">;

/** One patch: the tick before it, the tick that it brought, and what happened between them. */
export interface Patch<Source extends Names = Replica> {
  readonly replica: Source;
  readonly before: Snapshot;
  readonly after: Snapshot;
  readonly events: readonly GameEvent[];
}

/** The kill feed lists those who fall far away too. There is nothing to draw or hear of them. */
const OUT_OF_SIGHT: Point = { x: tiles(-1000), y: tiles(-1000) };

/** Events carry no positions. An item that was taken or broken is found where it lay a tick ago. */
export function placeOf(id: number, { replica, before, after }: Patch<Names>): Point | undefined {
  const member = replica.atSeat(id);
  const place = member
    ? after.players.get(member.sessionId)
    : [...after.items, ...before.items].find((item) => item.id === id);
  return place && { x: place.x, y: place.y };
}

/** Hits, kills, pick-ups and warps show only on the server's word. */
export function serverEffects(patch: Patch<Names>): Effect[] {
  const { replica, before, after, events } = patch;
  const effects: Effect[] = [];
  for (const event of events) {
    const by = replica.atSeat(event.by);
    const to = replica.atSeat(event.to);
    const place = placeOf(event.to, patch);
    if (event.kind === EventKind.kill && to)
      effects.push({
        kind: "kill",
        ...(place ?? OUT_OF_SIGHT),
        by,
        to,
        special: event.weapon === Weapon.special,
      });
    const name = modeEventName(replica.mode, event.kind);
    if (name) effects.push({ kind: "mode", ...(place ?? OUT_OF_SIGHT), name, by });
    if (!place) continue;
    if (event.kind === EventKind.hit) effects.push({ kind: "hit", ...place, by, to, damage: event.damage });
    const item = event.kind === EventKind.pickUp ? before.items.find(({ id }) => id === event.to) : undefined;
    if (item && by) effects.push({ kind: "pickUp", ...place, by, item: item.kind });
  }
  after.players.forEach((now, sessionId) => {
    const then = before.players.get(sessionId);
    const by = replica.member(sessionId);
    if (by && then && isWarp(then, now)) effects.push({ kind: "warp", x: now.x, y: now.y, by });
  });
  return effects;
}

/** Read from one frame's items to the next, so that the local player's own are as early as the prediction. */
export function carryEffects(
  before: readonly DrawnItem[],
  after: readonly DrawnItem[],
  replica: Names,
): Effect[] {
  const effects: Effect[] = [];
  for (const { id, kind: item, x, y, owner, carried } of after) {
    const by = replica.atSeat(owner);
    const then = by && before.find((each) => each.id === id && each.kind === item);
    if (!by || !then || (then.carried === carried && then.owner === owner)) continue;
    effects.push({ kind: carried ? "pickUp" : "release", x, y, by, item });
  }
  return effects;
}
