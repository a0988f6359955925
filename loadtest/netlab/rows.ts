import type { NetGame } from "../../client/net/net-game.ts";
import type { Input } from "../../src/sim/input.ts";
import { TICK_MS, UNITS_PER_TILE } from "../../src/sim/units.ts";
import type { Lineup, LINKS, Sabotage } from "./scenes.ts";
import type { Actor } from "./testbed.ts";
import type { Agreement, Measures } from "./measures.ts";

export type LinkName = keyof typeof LINKS;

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
  read(measures: Measures, link: LinkName): Reading;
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

function meanMs(mean: number, limit: number): Reading {
  return { text: `${mean.toFixed(1)} ms`, values: { meanMs: mean, limit }, holds: mean <= limit };
}

function agreement(screens: Record<string, Agreement>, limit?: number): Reading {
  const all = Object.values(screens);
  const shots = Math.min(...all.map(({ agreed }) => agreed.count));
  const nearEdge = Math.min(...all.map(({ nearEdge }) => nearEdge.mean));
  const rates = Object.fromEntries(
    Object.entries(screens).map(([screen, { agreed }]) => [screen, agreed.mean]),
  );
  return {
    text: `${all.map(({ agreed }) => percent(agreed.mean)).join(", ")} of ${shots}`,
    values: { ...rates, shots, nearEdge, ...(limit && { limit }) },
    holds: limit === undefined ? undefined : all.every(({ agreed }) => agreed.mean >= limit),
    enough: shots >= MIN_SHOTS && nearEdge >= MIN_NEAR_EDGE,
  };
}

export const ROWS: readonly Row[] = [
  {
    title: "Key to own movement, dash or shot drawn, at worst",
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
    read: ({ corrections, serverChanges }) => ({
      text: `${corrections} (${serverChanges})`,
      values: { corrections, serverChanges },
      holds: corrections === 0,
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
    read: ({ interpolationMs }, link) =>
      meanMs(interpolationMs.mean, { clean: 40, usual: 50, bad: 80 }[link]),
    control: {
      title: "a fixed 100 ms",
      lineup: { rifles: 1 },
      apply: (actor) => fixDelay(actor, 100),
    },
  },
  {
    title: "Frames in which a remote player freezes or jumps",
    read({ jerkyFrames }, link) {
      const limit = { clean: 0.002, usual: 0.003, bad: 0.005 }[link];
      const share = jerkyFrames.mean;
      return {
        text: percent(share, 2),
        values: { share, frames: jerkyFrames.count, limit },
        holds: share <= limit,
      };
    },
    control: {
      title: "a fixed delay of one tick",
      lineup: { rifles: 1 },
      apply: (actor) => fixDelay(actor, TICK_MS),
    },
  },
  {
    title: "Time an input waits on the server, mean",
    read: ({ inputWaitMs }, link) => meanMs(inputWaitMs.mean, { clean: 15, usual: 30, bad: 50 }[link]),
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
    read: ({ hitscan }) => agreement({ shooter: hitscan }, 0.995),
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
    read: ({ far }, link) => agreement(far, { clean: 0.99, usual: 0.99, bad: 0.97 }[link]),
    control: {
      title: "time not bent",
      lineup: { guns: 2 },
      apply: (actor) =>
        (gameOf(actor).flights.wantedAge = ({ ageTicks = 0 }): number => ageTicks + 1000 / 60 / TICK_MS),
    },
  },
  {
    title: "A projectile's drawn speed against its true speed",
    read: ({ projectileSpeed: { least, most } }) => ({
      text: `${least.toFixed(2)}–${most.toFixed(2)}×`,
      values: { least, most },
      holds: least >= 0.5 && most <= 2,
    }),
    control: {
      title: "twice the limit on bending",
      lineup: { guns: 1 },
      apply(actor) {
        const { flights } = gameOf(actor);
        const draw = flights.draw.bind(flights);
        flights.draw = (times, frameTicks, bodies): ReturnType<typeof draw> =>
          draw(times, 2 * frameTicks, bodies);
      },
    },
  },
  { title: "Projectiles from 2 to 4 tiles: shooter's screen, target's", read: ({ near }) => agreement(near) },
  {
    title: "Pushing: correction in tiles, mean and most; longest move drawn in a frame",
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
