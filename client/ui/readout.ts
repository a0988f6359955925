import { computed, type ReadonlySignal, signal } from "@preact/signals";
import type { TileMap } from "../../src/sim/terrain/tile-map.ts";
import type { Point } from "../../src/sim/units.ts";
import type { Banner } from "../modes/look.ts";
import type { Match, Member } from "../net/frame.ts";
import { session } from "../current-room.ts";

/** The part of the match that changes seldom. */
export type Standing = Omit<Match, "modeState" | "leftMs" | "holdLeftMs" | "safeRadius"> & {
  readonly map: TileMap;
};

interface Kill {
  readonly key: number;
  readonly atMs: number;
  /** Unset for the gas. */
  readonly by: Member | undefined;
  readonly to: Member;
  readonly special: boolean;
}

/**
 * What the HUD shows, rounded as it is shown. A signal wakes its readers only when its value changes,
 * so on most frames nothing is rendered.
 */
export const readout = {
  match: signal<Standing | undefined>(),
  secondsLeft: signal<number | undefined>(),
  holdSeconds: signal<number | undefined>(),
  respawnSeconds: signal<number | undefined>(),
  banner: signal<Banner | undefined>(),
  ammo: signal(0),
  reserve: signal(0),
  refill: signal<number | undefined>(),
  charge: signal(0),
  isInGas: signal(false),
  isHurt: signal(false),
  feed: signal<readonly Kill[]>([]),
  /** The kill that felled the local player, while they are down. */
  downfall: signal<Kill | undefined>(),
  cursor: signal<Point | undefined>(),
  holdsScoreboard: signal(false),
};

/** The local player's line in the roster. */
export const me: ReadonlySignal<Member | undefined> = computed(() =>
  readout.match.value?.roster.find(({ sessionId }) => sessionId === session.value?.sessionId),
);
