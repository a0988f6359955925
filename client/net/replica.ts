import { CHARACTERS, findCharacter } from "../../src/sim/characters.ts";
import { findMode, MODES } from "../../src/sim/modes/index.ts";
import type { Mode, ModeState } from "../../src/sim/modes/mode.ts";
import { attackOf, type Phase } from "../../src/sim/pawn.ts";
import type { Shot } from "../../src/sim/combat/shot.ts";
import type { TileMap } from "../../src/sim/terrain/tile-map.ts";
import { type GameEvent, NOBODY } from "../../src/sim/world.ts";
import { MapReader } from "../../src/wire/map-state.ts";
import { readFields } from "../../src/wire/fields.ts";
import {
  type GameState,
  ITEM_FIELDS,
  MEMBER_FIELDS,
  type MemberState,
  type PlayerState,
  SEEN_FIELDS,
} from "../../src/wire/state.ts";
import type { MatchResult } from "../../src/wire/result.ts";
import { shownName } from "../language/terms.ts";
import type { DrawnItem, Member } from "./frame.ts";
import { keptRoster, memberOf } from "./roster.ts";

export type PlayerSnapshot = Readonly<
  Omit<Pick<PlayerState, keyof typeof SEEN_FIELDS>, "gems"> & { loot: number }
>;

/** What could be seen at the end of one server tick. */
export interface Snapshot {
  readonly tick: number;
  /** By `sessionId`. */
  readonly players: ReadonlyMap<string, PlayerSnapshot>;
  readonly items: readonly DrawnItem[];
}

/** A shot as the server sent it. Its `step` is only the `shotId`. */
export interface ServerShot {
  readonly by: Member;
  readonly shot: Shot;
  readonly tick: number;
}

/** The decoded schema changes in place with every patch. This reads it into plain values that can be kept. */
export class Replica {
  readonly state: GameState;
  /** These two stay the same objects until they change. */
  map!: TileMap;
  roster: readonly Member[] = [];
  scores: readonly number[] = [];
  modeState: Readonly<ModeState> = {};
  #result: { json: string; parsed?: MatchResult } = { json: "" };
  readonly #mapReader = new MapReader();
  readonly #shotTicks = new Map<string, number>();

  constructor(state: GameState) {
    this.state = state;
  }

  get mode(): Mode {
    return findMode(this.state.mode) ?? MODES[0];
  }

  /** The same object for as long as it stands. */
  get result(): MatchResult | undefined {
    const json = this.state.result;
    if (json !== this.#result.json) this.#result = { json, parsed: json ? JSON.parse(json) : undefined };
    return this.#result.parsed;
  }

  /** The end of a countdown is known ahead, so the first step of a round is predicted like any other. */
  phaseAt(tick: number): Phase {
    const { phase, phaseEndTick } = this.state;
    return phase === "countdown" && tick > phaseEndTick ? "playing" : (phase as Phase);
  }

  member(sessionId: string): Member | undefined {
    return memberOf(this.roster, sessionId);
  }

  atSeat(seat: number): Member | undefined {
    return seat === NOBODY ? undefined : this.roster.find((member) => member.seat === seat);
  }

  /** Call once for each patch, before the rest. */
  read(): Snapshot {
    const { state } = this;
    this.map = this.#mapReader.read(state.map);
    const members = Array.from(state.roster, ([sessionId, rosterEntry]) =>
      readMember(sessionId, rosterEntry),
    );
    this.roster = keptRoster(this.roster, members);
    const players = new Map<string, PlayerSnapshot>();
    // A client that can see nobody has never been sent the map that holds them.
    state.players?.forEach((playerState, sessionId) => {
      const { gems: loot, ...seen } = readFields(playerState, SEEN_FIELDS);
      players.set(sessionId, { ...seen, loot });
    });
    const items = Array.from(state.items, ([id, item]) => ({
      id: Number(id),
      ...readFields(item, ITEM_FIELDS),
    }));
    this.scores = Array.from(state.scores);
    this.modeState = Object.fromEntries(state.modeState);
    return { tick: state.tick, players, items };
  }

  /** Those that were not there at the last call. On joining, that includes some that are long over. */
  newShots(): ServerShot[] {
    const shots: ServerShot[] = [];
    this.state.projectiles.forEach(({ seat, weapon, tick, id, x, y, aimX, aimY }, key) => {
      if (this.#shotTicks.get(key) === tick) return;
      this.#shotTicks.set(key, tick);
      const by = this.atSeat(seat);
      if (by && x !== 0)
        shots.push({
          by,
          tick,
          shot: { attack: attackOf(by.character, weapon), weapon, step: id, x, y, aimX, aimY },
        });
    });
    return shots;
  }

  /** Each `step` is only the `shotId`. */
  events(): GameEvent[] {
    return Array.from({ length: this.state.eventCount ?? 0 }, (_, index) => {
      const { kind, by, to, damage, shotId, pellet, weapon } = this.state.events[index];
      return { kind, by, to, damage, step: shotId, pellet, weapon };
    });
  }
}

function readMember(sessionId: string, rosterEntry: MemberState): Member {
  const character = findCharacter(rosterEntry.character) ?? CHARACTERS[0];
  return { ...readFields(rosterEntry, MEMBER_FIELDS), sessionId, character, name: shownName(rosterEntry) };
}
