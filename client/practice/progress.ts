import { distanceSquared, type Point, tiles } from "../../src/sim/units.ts";
import type { Frame, Self } from "../net/frame.ts";
import { settings } from "../settings.ts";
import { type Lesson, lessonsLeft } from "./practice.ts";

const WALK = tiles(2);
/** Time to read each lesson, for a player who has done it already. */
const LEAST_SHOWN_MS = 2500;

let start: Point | undefined;
let wasCharged = false;
let shownAtMs = 0;
const done = new Set<Lesson>();

const IS_DONE: Record<Lesson, (self: Self, frame: Frame) => boolean> = {
  move: ({ player }) => distanceSquared(player, start!) > WALK ** 2,
  bush: ({ player }) => player.concealed,
  aim: ({ player }, { effects }) =>
    effects.some((effect) => effect.kind === "hit" && effect.by?.sessionId === player.member.sessionId),
  special: ({ charge, player }) => wasCharged && charge < 1 && player.hp > 0,
};

/** Call it on every frame. The lessons may be done in any order, and are shown in theirs. */
export function followPractice(frame: Frame): void {
  const { self, nowMs } = frame;
  const left = lessonsLeft.value;
  if (!self || !left?.length) return;
  if (!start) {
    start = { x: self.player.x, y: self.player.y };
    [wasCharged, shownAtMs] = [false, nowMs];
    done.clear();
  }
  for (const lesson of left) if (IS_DONE[lesson](self, frame)) done.add(lesson);
  wasCharged = self.charge >= 1;
  if (!done.has(left[0]) || nowMs - shownAtMs < LEAST_SHOWN_MS) return;
  shownAtMs = nowMs;
  lessonsLeft.value = left.slice(1);
  if (left.length === 1) settings.knowsControls.value = true;
}

lessonsLeft.subscribe((left) => left ?? (start = undefined));
