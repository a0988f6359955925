import type { Input } from "../input.ts";
import { type ItemFields, nearestInReach } from "../items.ts";
import { beginAttack, type Pawn, type Surroundings, Weapon } from "../pawn.ts";
import { isInside } from "../terrain/places.ts";
import { type Grid, stopsPlayers, tileAt, type TileMap } from "../terrain/tile-map.ts";
import { lengthOf, type Point, seconds, tiles, UNITS_PER_TILE } from "../units.ts";
import type { PredictedRules } from "./mode.ts";

/* A kicked ball keeps the velocity that it left with. It slows evenly, and stops at its `timerTick`. */

export const BALL_ID: string = "ball";
export const KICK_RANGE: number = tiles(6.5);
export const HARD_KICK_RANGE: number = tiles(11);
/** It meets walls as a square, which must fit inside a player so that it can be let go of anywhere. */
const HALF_SIDE = tiles(0.28);
const ROLL_TICKS = seconds(1.1);
/** For this long the kicker cannot fire, or one click would do both, nor catch a ball that is on its way out. */
const FOLLOW_THROUGH = seconds(0.3);
/** The `timerTick` of a ball that has gone in. */
const IN_THE_NET = -1;

type Rolling = Pick<ItemFields, "x" | "y" | "velocityX" | "velocityY">;

export const ballPhysics: PredictedRules = { kinds: [BALL_ID], act: kick, moveItems: moveBall };

export function ballIn<T extends ItemFields>(items: readonly T[]): T | undefined {
  return items.find(({ kind }) => kind === BALL_ID);
}

/** The team that has just scored, if one has. */
export function goalScored(map: TileMap, ball: ItemFields): number | undefined {
  return ball.timerTick === IN_THE_NET ? 1 - goalAt(map, ball) : undefined;
}

/** Where a kick would take the ball, tick by tick, if nobody stopped it. For the aim guide and the bots. */
export function kickPath(map: TileMap, { x, y }: Point, aim: Point, isHard: boolean): Point[] {
  const ball = { x: Math.round(x), y: Math.round(y), ...kickVelocity(aim, isHard) };
  const path: Point[] = [];
  for (let ticksLeft = ROLL_TICKS; ticksLeft > 0; ticksLeft--) {
    const wentIn = roll(map, ball, ticksLeft);
    path.push({ x: ball.x, y: ball.y });
    if (wentIn) break;
  }
  return path;
}

function kick(pawn: Pawn, input: Input, { items, tick }: Surroundings): boolean {
  const ball = ballIn(items);
  if (pawn.weapon === Weapon.mode && pawn.step - pawn.attackStep < FOLLOW_THROUGH) return true;
  if (!ball?.carried || ball.owner !== pawn.id) return false;
  const isHard = input.special && pawn.charge >= pawn.character.fullCharge;
  if (!isHard && !input.fire) return true;
  if (isHard) pawn.charge = 0;
  beginAttack(pawn, Weapon.mode, input);
  Object.assign(ball, kickVelocity({ x: pawn.faceX, y: pawn.faceY }, isHard));
  ball.x = pawn.x;
  ball.y = pawn.y;
  ball.carried = false;
  ball.timerTick = tick + ROLL_TICKS;
  return true;
}

function moveBall(around: Surroundings): void {
  const { map, tick, players } = around;
  const ball = ballIn(around.items);
  if (!ball || ball.timerTick === IN_THE_NET) return;
  const ticksLeft = ball.timerTick - tick;
  if (ticksLeft > 0 && roll(map, ball, ticksLeft)) return settle(ball, IN_THE_NET, false);

  const isLeaving = ({ id, x, y }: Point & { id: number }): boolean =>
    id === ball.owner &&
    ticksLeft > ROLL_TICKS - FOLLOW_THROUGH &&
    (ball.x - x) * ball.velocityX + (ball.y - y) * ball.velocityY >= 0;
  const carrier = ball.carried
    ? players.find(({ id }) => id === ball.owner)
    : nearestInReach(around, ball, (player) => !isLeaving(player));
  if (!carrier) return;
  ball.owner = carrier.id;
  ball.x = carrier.x;
  ball.y = carrier.y;
  // Carrying it through one's own goal scores nothing, so that a keeper can stand there.
  const walkedIn = goalAt(map, ball) === 1 - carrier.team;
  settle(ball, walkedIn ? IN_THE_NET : 0, !walkedIn);
}

function settle(ball: ItemFields, timerTick: number, carried: boolean): void {
  ball.velocityX = ball.velocityY = 0;
  ball.timerTick = timerTick;
  ball.carried = carried;
}

function kickVelocity({ x, y }: Point, isHard: boolean): Pick<Rolling, "velocityX" | "velocityY"> {
  const speed = (2 * (isHard ? HARD_KICK_RANGE : KICK_RANGE)) / (ROLL_TICKS + 1);
  const scale = speed / (lengthOf(x, y) || 1);
  return { velocityX: (x * scale) | 0, velocityY: (y * scale) | 0 };
}

/** One tick of rolling. Gives whether it crossed into a goal. */
function roll(map: TileMap, ball: Rolling, ticksLeft: number): boolean {
  const goalBefore = goalAt(map, ball);
  rollAlong(map, ball, "x", "velocityX", ticksLeft);
  rollAlong(map, ball, "y", "velocityY", ticksLeft);
  const goal = goalAt(map, ball);
  return goal >= 0 && goal !== goalBefore;
}

/** It bounces off water too, so that it never stops where nobody can fetch it. */
function rollAlong(
  grid: Grid,
  ball: Rolling,
  axis: keyof Point,
  velocity: "velocityX" | "velocityY",
  ticksLeft: number,
): void {
  const from = ball[axis];
  const sign = Math.sign(ball[velocity]);
  ball[axis] += sign * Math.round((Math.abs(ball[velocity]) * ticksLeft) / ROLL_TICKS);
  if (!isBlocked(grid, ball)) return;
  const tile = Math.floor((ball[axis] + sign * HALF_SIDE) / UNITS_PER_TILE);
  const touching = (sign > 0 ? tile : tile + 1) * UNITS_PER_TILE - sign * (HALF_SIDE + 1);
  ball[axis] = 2 * touching - ball[axis];
  ball[velocity] = -ball[velocity];
  if (isBlocked(grid, ball)) ball[axis] = from;
}

function isBlocked(grid: Grid, { x, y }: Point): boolean {
  const stops = (dx: number, dy: number): boolean =>
    stopsPlayers(tileAt(grid, Math.floor((x + dx) / UNITS_PER_TILE), Math.floor((y + dy) / UNITS_PER_TILE)));
  return [-HALF_SIDE, HALF_SIDE].some((dx) => stops(dx, -HALF_SIDE) || stops(dx, HALF_SIDE));
}

/** The team that defends the goal at a point, or −1. */
export function goalAt(map: TileMap, point: Point): number {
  return map.places.goal.findIndex((goal) => isInside(goal, point));
}
