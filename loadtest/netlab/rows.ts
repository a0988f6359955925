import type { NetGame } from "../../client/net/net-game.ts";
import type { Input } from "../../src/sim/input.ts";
import { TICK_MS, UNITS_PER_TILE } from "../../src/sim/units.ts";
import type { Limits } from "./links.ts";
import type { Lineup, Sabotage } from "./scenes.ts";
import type { Actor } from "./testbed.ts";
import { type Agreement, FREEZE_MS, type Measures } from "./measures.ts";

export interface Reading {
  readonly text: string;
  readonly values: Record<string, number>;
  /** Whether it is within the row's limit. Unset for a row that only reports. */
  readonly holds?: boolean;
  /** Whether enough was measured for the verdict to count. */
  readonly enough?: boolean;
}

export interface Row {
  readonly title: string;
  /** The row is left out on a link that does not play this. */
  readonly scene: keyof Lineup;
  read(measures: Measures, limits: Limits): Reading;
  /** On a link that loses packets, the WebSocket alone must miss the limit. */
  readonly needsDatagrams?: boolean;
  /** Played on the bad link, where it must miss the limit. */
  readonly control?: Sabotage & { readonly title: string; readonly lineup: Lineup };
}

const MIN_SHOTS = 500;
const MIN_NEAR_EDGE = 1 / 3;
const TEN_MAGAZINES = 50;

const percent = (share: number, digits: number = 1): string => `${(share * 100).toFixed(digits)}%`;
const inTiles = (units: number): number => Number((units / UNITS_PER_TILE).toFixed(3));

function gameOf({ session }: Actor): NetGame & { local: NonNullable<NetGame["local"]> } {
  if (!session.game?.local) throw new Error("The actor has no seat.");
  return session.game as ReturnType<typeof gameOf>;
}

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

function agreement(screens: Record<string, Agreement>, limit?: number, limitBetweenStalls?: number): Reading {
  const each = Object.values(screens);
  const shots = Math.min(...each.map(({ agreed }) => agreed.all.count));
  const nearEdge = Math.min(...each.map(({ nearEdge }) => nearEdge.mean));
  const rates = Object.fromEntries(
    Object.entries(screens).map(([screen, { agreed }]) => [screen, agreed.all.mean]),
  );
  const betweenStalls = Math.min(...each.map(({ agreed }) => agreed.betweenStalls.mean));
  const aside = limitBetweenStalls ? ` (${percent(betweenStalls)} between stalls)` : "";
  return {
    text: `${Object.values(rates)
      .map((rate) => percent(rate))
      .join(", ")} of ${shots}${aside}`,
    values: { ...rates, shots, nearEdge, betweenStalls, ...(limit && { limit }) },
    holds:
      limit === undefined
        ? undefined
        : Math.min(...Object.values(rates)) >= limit && betweenStalls >= (limitBetweenStalls ?? limit),
    enough: shots >= MIN_SHOTS && nearEdge >= MIN_NEAR_EDGE,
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
    scene: "rifles",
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
  {
    title: "Hitscan: drawn hit or miss equals the server's",
    scene: "rifles",
    read: ({ hitscan }, limits) =>
      agreement({ shooter: hitscan }, limits.hitscan, limits.betweenStalls?.hitscan),
    control: {
      title: "view tick withheld",
      lineup: { rifles: 2 },
      apply(actor) {
        const { sampler } = gameOf(actor).local;
        const take = sampler.take.bind(sampler);
        sampler.take = (whereTo): ReturnType<typeof take> => ({ ...take(whereTo), viewTick: 0 });
      },
    },
  },
  {
    title: "Projectiles from 4 tiles (6 on the bad link): shooter's screen, target's",
    scene: "guns",
    read: ({ far }, limits) => agreement(far, limits.projectiles, limits.betweenStalls?.projectiles),
    control: {
      title: "time not bent",
      lineup: { guns: 2 },
      apply: (actor) =>
        (gameOf(actor).flights.wantedAge = ({ ageTicks = 0 }): number => ageTicks + 1000 / 60 / TICK_MS),
    },
  },
  {
    title: "Projectiles from 2 to 4 tiles: shooter's screen, target's",
    scene: "closeGuns",
    read: ({ near }) => agreement(near),
  },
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
