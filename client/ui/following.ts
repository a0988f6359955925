import { signal, type Signal } from "@preact/signals";
import type { Point } from "../../src/sim/units.ts";
import type { Frame, Member } from "../net/frame.ts";
import { me, readout } from "./readout.ts";

/** Long enough to see how someone fell before the camera moves on. */
const LINGER_MS = 1500;

/** Whom the camera follows. */
export const followed: Signal<string | undefined> = signal();

/** If set, the camera keeps the points that it gives in view, and follows nobody. */
export const framing: Signal<((frame: Frame) => Point[]) | undefined> = signal();

let aliveAtMs = -Infinity;
let leaning = 0;
let lastSeen: Point | undefined;

/** Keeps the camera on the local player while they are in the fight, and otherwise on someone who is. Gives their place. */
export function updateFollowed({ self, players, map, match, nowMs }: Frame, moveX: number): Point {
  const isInTheFight = self && (self.player.hp > 0 || match.mode.respawnTicks !== undefined);
  const lean = Math.round(moveX);
  const living = candidates();
  if (isInTheFight) {
    followed.value = self.player.member.sessionId;
    aliveAtMs = nowMs;
  } else if (lean !== 0 && lean !== leaning) {
    followNext(lean);
  } else if (living.some(({ sessionId }) => sessionId === followed.value)) {
    aliveAtMs = nowMs;
  } else if (nowMs - aliveAtMs > LINGER_MS) {
    const killer = readout.feed.value.findLast(({ to }) => to.sessionId === followed.value)?.by;
    const inSight = players.map(({ member }) => member);
    const next = [killer, ...inSight, ...living].find((member) =>
      living.some(({ sessionId }) => sessionId === member?.sessionId),
    );
    followed.value = next?.sessionId ?? followed.value;
  }
  leaning = lean;
  // Someone in a bush is not drawn, and the camera waits where they were.
  const drawn = players.find(({ member }) => member.sessionId === followed.value);
  if (drawn) lastSeen = { x: drawn.x, y: drawn.y };
  return lastSeen ?? map.centre;
}

export function followNext(step: number): void {
  const living = candidates();
  const index = living.findIndex(({ sessionId }) => sessionId === followed.value);
  followed.value = living.at((index + step) % living.length)?.sessionId ?? followed.value;
}

/** The living, or one's teammates while any of them is. */
function candidates(): readonly Member[] {
  const living = readout.match.value?.roster.filter(({ alive }) => alive) ?? [];
  const teammates = living.filter(({ team }) => team === me.value?.team);
  return teammates.length > 0 ? teammates : living;
}
