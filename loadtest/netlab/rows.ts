import type { Input } from "../../src/sim/input.ts";
import { TICK_MS, UNITS_PER_TILE } from "../../src/sim/units.ts";
import { BALL_ROW } from "./ball.ts";
import { gameOf, percent, type Reading, type Row } from "./row.ts";
import { SHOT_ROWS } from "./shot-rows.ts";
import type { Actor } from "./testbed.ts";
import { FREEZE_MS } from "./measures.ts";

const TEN_MAGAZINES = 50;

const inTiles = (units: number): number => Number((units / UNITS_PER_TILE).toFixed(3));

function atMost(value: number, limit: number | undefined): boolean | undefined {
  return limit === undefined ? undefined : value <= limit;
}

function meanMs(mean: number, limit: number | undefined): Reading {
  return {
    text: `${mean.toFixed(1)} ms`,
    values: { meanMs: mean, ...(limit && { limit }) },
    holds: atMost(mean, limit),
  };
}

export const ROWS: readonly Row[] = [
  {
    title: "Key to own movement, dash or shot drawn, at worst",
    scene: "keys",
    read: ({ keyFrames }) => ({
      text: `${keyFrames.most} frames`,
      values: { mostFrames: keyFrames.most, meanFrames: keyFrames.mean, presses: keyFrames.count, limit: 2 },
      holds: keyFrames.count > 0 && keyFrames.most <= 2,
    }),
    control: {
      title: "drawn where the server says",
      lineup: { keys: 1 },
      selfAt: (frame) => frame.self?.server,
    },
  },
  {
    title: "Corrections, away from other players (and changes that the server caused)",
    read: ({ corrections, serverChanges }, limits) => ({
      text: `${corrections} (${serverChanges})`,
      values: { corrections, serverChanges },
      holds: atMost(corrections, limits.corrections),
    }),
    control: {
      title: "the server repeats an input when starved",
      lineup: { rifles: 1 },
      apply({ room, session }) {
        const pacer = room.controller.seating.find(session.sessionId)?.pacer;
        if (!pacer) return;
        const take = pacer.take.bind(pacer);
        let last: Input | undefined;
        pacer.take = (toRun, tickMs): number => {
          const dropped = take(toRun, tickMs);
          if (toRun.length === 0 && last) toRun.push(last);
          last = toRun.at(-1);
          return dropped;
        };
      },
    },
  },
  {
    title: "Shots shown = on the server = ammo spent",
    scene: "rifles",
    read: ({ shots }) => ({
      text: `${shots.shown} = ${shots.onServer} = ${shots.ammoSpent}`,
      values: shots,
      holds: new Set(Object.values(shots)).size === 1,
      enough: shots.onServer >= TEN_MAGAZINES,
    }),
    control: {
      title: "shots not paired by id",
      lineup: { rifles: 1 },
      apply(actor) {
        const { replica } = gameOf(actor);
        const newShots = replica.newShots.bind(replica);
        replica.newShots = (): ReturnType<typeof newShots> =>
          newShots().map((sent) => ({ ...sent, shot: { ...sent.shot, step: -1 } }));
      },
    },
  },
  {
    title: "Interpolation delay, mean",
    scene: "rifles",
    read: ({ interpolationMs }, limits) => meanMs(interpolationMs.mean, limits.interpolationMs),
    control: {
      title: "a fixed 100 ms",
      lineup: { rifles: 1 },
      apply: (actor) => fixDelay(actor, 100),
    },
  },
  {
    title: "Frames in which a remote player freezes or jumps",
    scene: "rifles",
    needsDatagrams: true,
    read({ jerkyFrames: { all, betweenStalls } }, { jerkyFrames: limit, betweenStalls: calmLimits }) {
      const aside = calmLimits ? ` (${percent(betweenStalls.mean, 2)} between stalls)` : "";
      return {
        text: percent(all.mean, 2) + aside,
        values: { share: all.mean, betweenStalls: betweenStalls.mean, frames: all.count, limit },
        holds: all.mean <= limit && betweenStalls.mean <= (calmLimits?.jerkyFrames ?? limit),
      };
    },
    control: {
      title: "a fixed delay of one tick",
      lineup: { rifles: 1 },
      apply: (actor) => fixDelay(actor, TICK_MS),
    },
  },
  {
    title: `Freezes of ${FREEZE_MS} ms or more, a minute`,
    scene: "rifles",
    needsDatagrams: true,
    read({ freezes: { count, watchedMs } }, { freezesPerMinute: limit }) {
      const perMinute = count / (watchedMs / 60_000);
      return { text: perMinute.toFixed(2), values: { perMinute, count, limit }, holds: perMinute <= limit };
    },
  },
  {
    title: "Time with datagrams open",
    scene: "rifles",
    read: ({ datagramFrames: { mean } }, limits) => ({
      text: percent(mean, 0),
      values: { share: mean },
      holds: atMost(mean, limits.datagrams),
    }),
  },
  {
    title: "Time an input waits on the server, mean",
    scene: "rifles",
    read: ({ inputWaitMs }, limits) => meanMs(inputWaitMs.mean, limits.inputWaitMs),
    control: {
      title: "a fixed queue, with no steering",
      lineup: { rifles: 1 },
      apply(actor) {
        Object.defineProperties(gameOf(actor).local.clock, {
          steer: { value: (): void => {} },
          queueTarget: { value: 4 },
        });
      },
    },
  },
  ...SHOT_ROWS,
  BALL_ROW,
  {
    title: "Pushing: correction in tiles, mean and most; longest move drawn in a frame",
    scene: "pushing",
    read({ pushUnits, pushFrameUnits }) {
      const values = {
        meanTiles: inTiles(pushUnits.mean),
        mostTiles: inTiles(pushUnits.most),
        mostFrameTiles: inTiles(pushFrameUnits.most),
      };
      return {
        text: `${values.meanTiles.toFixed(2)}, ${values.mostTiles.toFixed(2)}; ${values.mostFrameTiles.toFixed(2)}`,
        values,
      };
    },
  },
];

function fixDelay(actor: Actor, delayMs: number): void {
  const { interpolationClock } = gameOf(actor);
  interpolationClock.wantedOffsetMs = (): number => interpolationClock.delay.meanMs + delayMs;
}
