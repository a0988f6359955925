import type { Frame } from "../../client/net/frame.ts";
import { distance, distanceSquared, type Point, TICK_MS } from "../../src/sim/units.ts";
import { enemyOf } from "./scripts.ts";
import type { Actor } from "./testbed.ts";
import { FREEZE_MS, type Measures } from "./measures.ts";

/* Measures that are taken frame by frame, from what the view is given. */

/** Whether a span of time is clear of both players' stalls, and of the 400 ms after each. */
export type IsCalm = (fromMs: number, toMs: number) => boolean;

export function calmOf(actors: readonly Actor[]): IsCalm {
  return (fromMs, toMs) =>
    actors.every(({ session: { simulator: link } }) => {
      const sinceMs = link.sinceStallMs(toMs);
      return sinceMs - (toMs - fromMs) >= (link.conditions.stall?.lastsMs ?? 0) + 400;
    });
}

/** Counts the frames from a press to the first that shows it. The frame that first reads the press is the first. */
export function watchKeys(
  actor: Actor,
  measures: Measures,
  drawnAt: (frame: Frame) => Point | undefined,
): void {
  let frames: number | undefined;
  let wasPressed = true;
  actor.watchers.push((frame, before, intent) => {
    const isPressed = intent.moveX !== 0 || intent.moveY !== 0 || intent.fire || intent.special;
    if (isPressed && !wasPressed) frames = 0;
    wasPressed = isPressed;
    const [now, then] = [drawnAt(frame), drawnAt(before)];
    if (frames === undefined || !now || !then) return;
    frames++;
    if (distanceSquared(now, then) === 0 && !frame.effects.some(({ kind }) => kind === "shot")) return;
    measures.keyFrames.add(frames);
    frames = undefined;
  });
}

/** The other player never stops walking, so every frame should show them move by their speed. */
export function watchRemote(actor: Actor, measures: Measures, isCalm: IsCalm): void {
  let frozenMs = 0;
  const moves: (Point & { ratio: number; atMs: number })[] = [];
  actor.watchers.push((frame, before) => {
    const [now, then] = [enemyOf(frame), enemyOf(before)];
    if (!now || !then) return;
    const { interpolationMs, path } = actor.session.stats;
    measures.interpolationMs.add(interpolationMs);
    measures.datagramFrames.add(path === "datagrams");
    const trueUnits = (now.member.character.speed * (frame.nowMs - before.nowMs)) / TICK_MS;
    const move = {
      x: now.x - then.x,
      y: now.y - then.y,
      ratio: distance(now, then) / trueUnits,
      atMs: frame.nowMs,
    };
    if (moves.push(move) < 3) return;
    const [first, middle, last] = [moves.shift() ?? move, ...moves];
    // In the frame in which a player doubles back, the straight line between two positions is truly short.
    const doublesBack = first.x * last.x + first.y * last.y < 0;
    const isFrozen = middle.ratio < 0.5 && !doublesBack;
    measures.jerkyFrames.add(isFrozen || middle.ratio > 1.5, isCalm(first.atMs, middle.atMs));
    const frameMs = middle.atMs - first.atMs;
    if (isFrozen && frozenMs < FREEZE_MS && frozenMs + frameMs >= FREEZE_MS) measures.freezes.count++;
    frozenMs = isFrozen ? frozenMs + frameMs : 0;
    measures.freezes.watchedMs += frameMs;
  });
}

export function watchAmmo(actor: Actor, measures: Measures): void {
  actor.watchers.push((frame, before) => {
    for (const effect of frame.effects)
      if (effect.kind === "shot") measures.shots[effect.side === "self" ? "shown" : "seenByTarget"]++;
    const held = ({ self }: Frame): number => (self?.ammo ?? 0) + (self?.reserve ?? 0);
    measures.shots.ammoSpent += Math.max(0, held(before) - held(frame));
  });
}

export function watchPushing(actor: Actor, measures: Measures): void {
  let corrections = actor.session.stats.corrections;
  actor.watchers.push((frame, before) => {
    const { stats } = actor.session;
    const isCorrected = stats.corrections > corrections;
    corrections = stats.corrections;
    if (!frame.self || !before.self) return;
    if (isCorrected) measures.pushUnits.add(stats.correctionUnits);
    measures.pushFrameUnits.add(distance(frame.self.player, before.self.player));
  });
}
