import type { Input } from "../input.ts";
import type { ItemFields } from "../items.ts";
import type { Pawn, Surroundings } from "../pawn.ts";
import type { PlaceKind } from "../terrain/places.ts";
import type { TileMap } from "../terrain/tile-map.ts";
import type { Point } from "../units.ts";
import { EventKind, type Player, type World } from "../world.ts";

/** A mode's own whole numbers. Every client is sent them, so they must give no hidden player away. */
export type ModeState = Record<string, number>;

/** The rules of one way to play. Its look is in `client/modes/`, and how bots play it is in `src/bots/modes/`. */
export interface Mode<State extends ModeState = ModeState> {
  readonly id: string;
  /** Its place in the menus. */
  readonly rank: number;
  readonly title: string;
  readonly blurb: string;
  /** Players on each team. Unset, it is a free-for-all for as many as the map holds. */
  readonly teamSize?: number;
  /** The most teams, on a map with room for them. Unset, two. */
  readonly teams?: number;
  /** The side of the maps that suit it best, in tiles. Quick play picks those nearest to it. */
  readonly mapSide: number;
  /** The places that it plays for. Quick play prefers maps that mark them. */
  readonly places?: readonly PlaceKind[];
  /** People may join a match under way, and it goes on however few are left. */
  readonly dropIn?: boolean;
  /** No waiting, no countdown, and only the bots that were asked for. */
  readonly practice?: boolean;
  /** Unset, the fallen stay down until the next round, unless the mode sets their `respawnTick`. */
  readonly respawnTicks?: number;
  /** For a round. When it runs out, the higher `standing` wins and a tie is a draw. Unset, it never ends. */
  readonly limitTicks?: number;
  /** A match of several rounds: the wins that take it, and the most that are played. */
  readonly rounds?: { readonly toWin: number; readonly most: number };
  /** From the start of a round: when the gas begins to close, and when no room is left. */
  readonly gas?: { readonly startTicks: number; readonly endTicks: number };
  /** What the scores count, for the HUD. Unset, there are none to show. */
  readonly scoreLabel?: string;
  /** The score that fills a bar, where its look has one. */
  readonly fullScore?: number;
  /** What `world.modeState` holds when a match begins. */
  readonly state?: Readonly<State>;
  /** The names of what it reports with `emitModeEvent`. */
  readonly events?: readonly string[];
  /** Its own columns on the results. It keeps their values in `player.figures`. */
  readonly figures?: readonly Figure[];
  /** A sentence for each `reason` of its own that `verdict` can give. */
  readonly endings?: Readonly<Record<string, string>>;
  readonly predicted?: PredictedRules;
  beginRound?(world: World<State>): void;
  /** Runs on each tick of play, after damage. */
  update?(world: World<State>): void;
  /** The `killer` is unset for the gas, and for someone who leaves while alive. */
  onKill?(world: World<State>, victim: Player, killer: Player | undefined): void;
  /** Where a player appears. Unset, or if it gives nothing, at the safest spawn. */
  spawnPoint?(world: World<State>, player: Player): Point | undefined;
  /** Asked on each tick of play. It gives nothing to play on. */
  verdict?(world: World<State>): Verdict | undefined;
  /** How well a team is doing when time runs out. Unset, its score. */
  standing?(world: World<State>, team: number): number;
  /** Where the player in this seat should be heading, best first. Arrows point there, and bots go there. */
  objectives?(field: Field<State>, player: { readonly id: number; readonly team: number }): Point[];
}

/** What everyone knows of a match. The world, a client's frame and a bot's sight each hold it. */
export interface Field<State extends ModeState = ModeState> {
  readonly map: TileMap;
  readonly items: readonly ItemFields[];
  readonly modeState: Readonly<State>;
}

/** The part of a mode that each client runs ahead too. It may change the pawn and the items, and nothing else. */
export interface PredictedRules {
  /** The kinds of item that are predicted. The rest are interpolated. */
  readonly kinds: readonly string[];
  /** Runs in `stepPawn`, after the move. While it returns true, the character's attack and special are off. */
  act(pawn: Pawn, input: Input, around: Surroundings): boolean;
  /** Runs once a tick, after the players' steps. */
  moveItems(around: Surroundings): void;
}

export interface Figure {
  readonly id: string;
  readonly label: string;
  /** What one of these counts for, in kills, when the best player is chosen. */
  readonly worth: number;
  /** It counts what the player holds, and not what they have done, so a leaver keeps none of it. */
  readonly isHeld?: boolean;
}

export interface Verdict {
  /** A team, or `NOBODY` for a draw. */
  readonly winner: number;
  /** A stable code: one of `ENDINGS`, or of the mode's `endings`. */
  readonly reason: string;
}

export const ENDINGS: Readonly<Record<string, string>> = {
  time: "Time ran out.",
  walkover: "The other side left.",
  stopped: "The host ended the match.",
  abandoned: "Everyone left before the end.",
  closed: "The server closed the room.",
  rounds: "The rounds are decided.",
  lastStanding: "Nobody else was left standing.",
};

/** Why a match ended, as a sentence. */
export function endingOf(mode: Mode, reason: string): string | undefined {
  return mode.endings?.[reason] ?? ENDINGS[reason];
}

/** Tells every client of one of the mode's `events`: the seat that did it, and the body or item where it shows. */
export function emitModeEvent(world: World, name: string, by: number, to: number): void {
  const index = world.mode.events?.indexOf(name) ?? -1;
  if (index < 0) throw new Error(`The mode ${world.mode.id} lists no event named ${name}.`);
  world.events.push({ kind: EventKind.mode + index, by, to, damage: 0, step: 0, pellet: 0 });
}

export function modeEventName(mode: Mode, kind: number): string | undefined {
  return kind < EventKind.mode ? undefined : mode.events?.[kind - EventKind.mode];
}

export function addToFigure({ figures }: Player, id: string, amount: number = 1): void {
  figures[id] = (figures[id] ?? 0) + amount;
}
