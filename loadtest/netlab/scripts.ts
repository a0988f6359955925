import type { DrawnPlayer, Frame, Intent } from "../../client/net/frame.ts";
import { BODY_RADIUS } from "../../src/sim/terrain/collision.ts";
import type { Grid } from "../../src/sim/terrain/tile-map.ts";
import { pick, random } from "../../src/sim/random.ts";
import { type Attack, shapeOf } from "../../src/sim/attacks/index.ts";
import { distance, lengthOf, type Point, TICK_MS, tiles } from "../../src/sim/units.ts";
import type { Actor } from "./testbed.ts";

/* How the lab's players move and aim. */

export const EDGE_BAND: number = tiles(0.25);
const LEG_MS = 500;
/** How far a strafing player strays from home, along the duel and sideways to it. */
const ROAM = { x: tiles(0.8), y: tiles(2.5) };
const HEADINGS = [-1, 0, 1].flatMap((x) =>
  [-1, 0, 1].flatMap((y) => (x || y ? { x: x / lengthOf(x, y), y: y / lengthOf(x, y) } : [])),
);

/** Walks about near home, and changes direction twice a second. The legs are planned ahead, so a shooter can lead them. */
export class Strafer {
  readonly #actor: Actor;
  readonly #home: Point;
  readonly #seed: number;
  readonly #roam: Point;
  readonly #legs: Point[] = [];
  readonly #startMs: number = performance.now();

  constructor(actor: Actor, home: Point, seed: number, roam: Point = ROAM) {
    this.#roam = roam;
    this.#actor = actor;
    this.#home = home;
    this.#seed = seed;
  }

  heading(nowMs: number): Point {
    const leg = Math.floor((nowMs - this.#startMs) / LEG_MS);
    while (this.#legs.length < leg + 3) this.#planLeg(nowMs);
    return this.#legs[leg];
  }

  /** Where its own screen will show it at `thenMs`. */
  placeAt(nowMs: number, thenMs: number): Point {
    const { x, y } = this.#actor.frame?.self?.player ?? this.#home;
    const place = { x, y };
    this.#legs.slice(-4).forEach((heading, index, recent) => {
      const legStartMs = this.#startMs + (this.#legs.length - recent.length + index) * LEG_MS;
      const walkedMs = Math.max(0, Math.min(thenMs, legStartMs + LEG_MS) - Math.max(nowMs, legStartMs));
      place.x += heading.x * this.#stride(walkedMs);
      place.y += heading.y * this.#stride(walkedMs);
    });
    return place;
  }

  #stride(ms: number): number {
    return (this.#actor.player.character.speed * ms) / TICK_MS;
  }

  #planLeg(nowMs: number): void {
    const from = this.placeAt(nowMs, Infinity);
    const turns = HEADINGS.filter((heading) => heading !== this.#legs.at(-1));
    const stray = (heading: Point, axis: keyof Point): number =>
      Math.max(
        0,
        Math.abs(from[axis] + heading[axis] * this.#stride(LEG_MS) - this.#home[axis]) - this.#roam[axis],
      );
    const cost = (heading: Point): number => stray(heading, "x") + stray(heading, "y");
    const least = Math.min(...turns.map(cost));
    const choices = turns.filter((heading) => cost(heading) <= least + tiles(0.3));
    this.#legs.push(pick(choices, this.#seed, this.#legs.length));
  }
}

/** Strafes, and clicks at the other player: mostly near the edge between a hit and a miss, and otherwise anywhere about them. */
export function duelScript(
  self: Strafer,
  other: Strafer,
  seed: number,
  isFiring: () => boolean,
  edgeShare: number = 0.6,
): Actor["script"] {
  let restedMs = 0;
  let frames = 0;
  return (frame, nowMs) => {
    const { x: moveX, y: moveY } = self.heading(nowMs);
    const enemy = enemyOf(frame);
    const dice = (index: number): number => random(seed + index, frames);
    frames++;
    for (const effect of frame.effects)
      if (effect.kind === "shot" && effect.side === "self" && nowMs >= restedMs)
        restedMs = nowMs + effect.attack.gapSteps * TICK_MS;
    if (!frame.self?.ammo || !enemy || !isFiring() || dice(0) > 0.25) return { moveX, moveY };
    // An early press would be buffered, and fire with an aim that is no longer at the edge.
    if (nowMs < restedMs) return { moveX, moveY };

    const from = frame.self.player;
    const { attack } = from.member.character;
    const { bots } = shapeOf(attack);
    const unled = bots.aimAt(attack, frame.map, from, enemy) ?? enemy;
    const flightMs = bots.flightTicks(attack, distance(from, unled) + BODY_RADIUS) * TICK_MS;
    const there = flightMs > 0 ? other.placeAt(nowMs, nowMs + flightMs + TICK_MS) : enemy;
    const target = bots.aimAt(attack, frame.map, from, there);
    if (!target || distance(from, target) > attack.range + BODY_RADIUS + 2 * EDGE_BAND)
      return { moveX, moveY };
    const toward = { x: target.x - from.x, y: target.y - from.y };
    const side = dice(3) < 0.5 ? -1 : 1;
    const edge = edgeAngle(frame.map, attack, from, toward, there, side);
    const band = EDGE_BAND / distance(from, target);
    const aim = turned(
      toward,
      side * (dice(1) < edgeShare ? edge + (2 * dice(2) - 1) * band : 2 * edge * dice(2)),
    );
    return { moveX, moveY, fire: true, aimX: aim.x, aimY: aim.y };
  };
}

/** How far an aim can turn to one side before it misses a body that stands still. */
function edgeAngle(
  grid: Grid,
  attack: Attack,
  from: Point,
  aim: Point,
  { x, y }: Point,
  side: number,
): number {
  const shape = shapeOf(attack);
  const body = { x, y, velocityX: 0, velocityY: 0, radius: BODY_RADIUS };
  const hitsAt = (angle: number): boolean => {
    const paths = shape.paths(attack, grid, from, turned(aim, side * angle));
    const course = { attack, path: paths[paths.length >> 1] };
    return shape.touch(course, { from: 0, to: shape.lifeTicks(course) }, body, grid) !== undefined;
  };
  let [hits, misses] = [0, 0.05];
  while (misses < Math.PI && hitsAt(misses)) [hits, misses] = [misses, 2 * misses];
  for (let halving = 0; halving < 4; halving++) {
    const middle = (hits + misses) / 2;
    [hits, misses] = hitsAt(middle) ? [middle, misses] : [hits, middle];
  }
  return hits;
}

function turned({ x, y }: Point, angle: number): Point {
  return { x: x * Math.cos(angle) - y * Math.sin(angle), y: y * Math.cos(angle) + x * Math.sin(angle) };
}

/** From a standstill, by turns: a short walk, a click, and a dash out and back. Each begins on a frame chosen at random. */
export function keyScript(seed: number): Actor["script"] {
  let turn = 0;
  let startMs = 0;
  return (_frame, nowMs): Partial<Intent> => {
    if (nowMs > startMs + 1500) startMs = nowMs + 100 * random(seed, turn++);
    const way = turn % 8 < 4 ? 1 : -1;
    if (nowMs < startMs || nowMs > startMs + 200) return {};
    return [
      { moveX: way },
      { fire: true, aimY: tiles(4) },
      { moveY: way },
      { special: true, aimX: way * tiles(4) },
    ][turn % 4];
  };
}

/** Walks into the other player, a little off centre, and now and then backs off for another run at them. */
export function pushScript(seed: number): Actor["script"] {
  return (frame, nowMs) => {
    const [self, enemy] = [frame.self?.player, enemyOf(frame)];
    if (!self || !enemy) return {};
    const round = Math.floor(nowMs / 2500);
    const way = nowMs % 2500 < 500 ? -1 : 1;
    const [dx, dy] = [enemy.x - self.x, enemy.y - self.y + (random(seed, round) - 0.5) * BODY_RADIUS];
    return { moveX: (way * dx) / lengthOf(dx, dy), moveY: (way * dy) / lengthOf(dx, dy) };
  };
}

export function enemyOf(frame: Frame): DrawnPlayer | undefined {
  return frame.players.find(({ side }) => side === "enemy");
}
