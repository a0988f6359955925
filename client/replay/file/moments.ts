import type { ModeState } from "../../../src/sim/modes/mode.ts";
import type { Phase } from "../../../src/sim/pawn.ts";
import type { TileChange } from "../../../src/sim/terrain/changes.ts";
import { tiles } from "../../../src/sim/units.ts";
import { type GameEvent, MAX_SEATS } from "../../../src/sim/world.ts";
import { GAS_TRACK, trackOf, Tracks } from "../../../src/wire/replay-tracks.ts";
import { shownName } from "../../language/terms.ts";
import type { DrawnItem, Member } from "../../net/frame.ts";
import type { PlayerSnapshot, Snapshot } from "../../net/replica.ts";
import { keptRoster } from "../../net/roster.ts";
import type { ActionReader } from "./actions.ts";
import { type Header, MAX_UNITS } from "./header.ts";
import { entryOf, within } from "./refusal.ts";
import type { StreamReader } from "./streams.ts";
import type { ChangeReader, Row } from "./tables.ts";

/** All that was so at the end of one tick. Whatever did not change is the same object as on the tick before. */
export interface Moment extends Snapshot {
  readonly players: ReadonlyMap<string, PlayerSnapshot & { readonly maxHp: number }>;
  readonly roster: readonly Member[];
  readonly match: Readonly<Omit<Row<"match">, "phase"> & { phase: Phase }>;
  readonly scores: readonly number[];
  readonly modeState: Readonly<ModeState>;
  readonly safeRadius: number;
  /** What happened on this tick. */
  readonly events: readonly GameEvent[];
  readonly tiles: readonly TileChange[];
}

const PHASES: readonly Phase[] = ["countdown", "playing", "ended"];
const MAX_ITEM_RADIUS = tiles(16);

/** Reads the three streams side by side. */
export class MomentReader {
  readonly #header: Header;
  readonly #changes: ChangeReader;
  readonly #motion: StreamReader;
  readonly #actions: ActionReader;
  readonly #tracks = new Tracks();
  readonly #items = new WeakMap<Row<"item">, DrawnItem>();
  #last: Moment | undefined;

  constructor(header: Header, changes: ChangeReader, motion: StreamReader, actions: ActionReader) {
    this.#header = header;
    this.#changes = changes;
    this.#motion = motion;
    this.#actions = actions;
  }

  next(): Moment {
    const last = this.#last;
    const changedTiles = this.#changes.readTick();
    const { match, score, modeState, seat, item } = this.#changes.tables;
    const scores = last && !score.hasChanged ? last.scores : this.#readScores();
    const roster = last && !seat.hasChanged && !score.hasChanged ? last.roster : this.#readRoster(scores);
    const safeRadius = this.#header.mode.gas ? this.#readTrack(GAS_TRACK) : Infinity;
    const snapshot = {
      tick: last ? last.tick + 1 : 0,
      players: this.#readPlayers(roster),
      items: last && !item.hasChanged ? last.items : this.#readItems(),
    };
    return (this.#last = {
      ...snapshot,
      roster,
      match: last && !match.hasChanged ? last.match : this.#readMatch(),
      scores,
      modeState: last && !modeState.hasChanged ? last.modeState : this.#readModeState(),
      safeRadius,
      events: this.#actions.readTick(snapshot, roster),
      tiles: changedTiles,
    });
  }

  #readMatch(): Moment["match"] {
    const row = this.#changes.tables.match.rows.get(0)!;
    const phase = this.#text(row.phase);
    return { ...row, phase: PHASES.find((known) => known === phase) ?? "playing" };
  }

  #readScores(): number[] {
    const { rows } = this.#changes.tables.score;
    return Array.from({ length: MAX_SEATS }, (_, team) => rows.get(team)?.value ?? 0);
  }

  #readModeState(): ModeState {
    const { rows } = this.#changes.tables.modeState;
    return Object.fromEntries(Array.from(rows, ([name, { value }]) => [this.#text(name), value]));
  }

  /** In order of seat. */
  #readRoster(scores: readonly number[]): readonly Member[] {
    const members = Array.from(this.#changes.tables.seat.rows, ([seat, row]): Member => ({
      sessionId: this.#text(row.sessionId),
      name: shownName({ name: this.#text(row.name), bot: row.bot === 1 }),
      character: entryOf(this.#header.characters, row.character),
      seat: within(seat, 0, MAX_SEATS - 1),
      team: row.team,
      bot: row.bot === 1,
      connected: row.connected === 1,
      alive: row.hp > 0,
      place: row.place,
      score: entryOf(scores, row.team),
      kills: row.kills,
      deaths: row.deaths,
      damage: 0,
      spectator: false,
      playsNext: false,
      inParty: false,
      wantsAgain: false,
    }));
    return keptRoster(
      this.#last?.roster ?? [],
      members.sort((a, b) => a.seat - b.seat),
    );
  }

  #readPlayers(roster: readonly Member[]): Moment["players"] {
    const players = new Map<string, PlayerSnapshot & { maxHp: number }>();
    for (const { seat, sessionId } of roster) {
      const { hp, maxHp, power, loot, warps, shielded, concealed } =
        this.#changes.tables.seat.rows.get(seat)!;
      const x = this.#readTrack(trackOf(seat));
      const y = this.#readTrack(trackOf(seat) + 1);
      players.set(sessionId, {
        x,
        y,
        hp,
        maxHp,
        power,
        loot,
        warps,
        shielded: !!shielded,
        concealed: !!concealed,
      });
    }
    return players;
  }

  #readItems(): DrawnItem[] {
    return Array.from(this.#changes.tables.item.rows, ([id, row]) => {
      const item = this.#items.get(row) ?? this.#toItem(id, row);
      this.#items.set(row, item);
      return item;
    });
  }

  #toItem(id: number, row: Row<"item">): DrawnItem {
    const kind = this.#text(row.kind);
    const before = this.#last?.items.find((item) => item.id === id && item.kind === kind);
    const radius = within(row.radius, 0, MAX_ITEM_RADIUS);
    const maxHp = Math.max(row.hp, before?.maxHp ?? 0);
    return { ...row, id, kind, radius, maxHp, pickUp: !!row.pickUp, carried: !!row.carried };
  }

  #readTrack(track: number): number {
    const value = within(this.#tracks.guess(track) + this.#motion.signed(), 0, MAX_UNITS);
    this.#tracks.update(track, value);
    return value;
  }

  #text(index: number): string {
    return entryOf(this.#header.texts, index);
  }
}
