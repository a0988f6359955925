import { setImmediate as nextTurn } from "node:timers/promises";
import type { Character } from "../../sim/characters.ts";
import { safeRadius } from "../../sim/gas.ts";
import { isOut, placeOf } from "../../sim/placings.ts";
import { isConcealed } from "../../sim/sight.ts";
import { changesBetween } from "../../sim/terrain/changes.ts";
import type { TileMap } from "../../sim/terrain/tile-map.ts";
import { MAX_SEATS, maxHp, type Player, type World } from "../../sim/world.ts";
import { Change, MAX_RECORDED_BYTES, MAX_REPLAY_TICKS, Stream } from "../../wire/replay.ts";
import { GAS_TRACK, trackOf, Tracks } from "../../wire/replay-tracks.ts";
import type { MatchResult } from "../../wire/result.ts";
import type { Occupant } from "../match/occupant.ts";
import { ActionWriter } from "./action-writer.ts";
import { HeaderWriter } from "./header-writer.ts";
import { StreamWriter, toBlock, toFile } from "./stream-writer.ts";
import { TableWriter } from "./table-writer.ts";

export type RecordedMember = Pick<Occupant, "sessionId" | "name" | "player" | "bot" | "pacer">;

/** Who has a seat, and the header's numbers for them. Looking those up on each tick was a quarter of the recording's cost. */
interface Identity {
  readonly member: RecordedMember;
  readonly character: Character;
  readonly characterNumber: number;
  readonly nameNumber: number;
  readonly sessionNumber: number;
}

/** The most that a name or a session's id takes in the header. */
const TEXT_BYTES = 400;

/** Records what happens in one match, hidden players included. Its tick 0 is the one on which play begins. */
export class Recorder {
  readonly #world: World;
  readonly #startTick: number;
  readonly #header: HeaderWriter;
  readonly #changes = new StreamWriter(Stream.changes);
  readonly #motion = new StreamWriter(Stream.motion);
  readonly #actions = new StreamWriter(Stream.actions);
  readonly #actionWriter: ActionWriter;
  readonly #match = new TableWriter(this.#changes, "match");
  readonly #scores = new TableWriter(this.#changes, "score");
  readonly #modeState = new TableWriter(this.#changes, "modeState");
  readonly #seats = new TableWriter(this.#changes, "seat");
  readonly #items = new TableWriter(this.#changes, "item");
  readonly #tracks = new Tracks();
  /** By seat. */
  readonly #seated: (Player | undefined)[] = Array.from({ length: MAX_SEATS });
  readonly #identities: Identity[] = [];
  readonly #places = new Uint8Array(MAX_SEATS);
  #map: TileMap;
  #tickCount = 0;

  constructor(world: World) {
    this.#world = world;
    this.#startTick = world.tick;
    this.#map = world.map;
    this.#header = new HeaderWriter(world.mode, world.map);
    this.#actionWriter = new ActionWriter(this.#actions, this.#header);
  }

  /** Call it after the rules of each tick. */
  record(members: readonly RecordedMember[]): void {
    if (this.#isFull) return;
    this.#writeMatch();
    this.#writeSeats(members);
    this.#writeItems();
    this.#writeTiles();
    this.#changes.unsigned(Change.endOfTick);
    this.#writeMotion();
    this.#actionWriter.write(this.#world);
    this.#tickCount++;
  }

  /** Gives the file. The tick that calls it does none of the work. */
  async finish(result: MatchResult): Promise<Uint8Array> {
    await nextTurn();
    const header = toBlock(Stream.header, this.#header.finish(result, this.#tickCount));
    const streams = [this.#changes, this.#motion, this.#actions].flatMap((stream) => stream.finish());
    return toFile(await Promise.all([header, ...streams]));
  }

  get #isFull(): boolean {
    const bytes = this.#changes.byteCount + this.#motion.byteCount + this.#actions.byteCount;
    return (
      this.#tickCount === MAX_REPLAY_TICKS ||
      bytes + this.#header.texts.size * TEXT_BYTES > MAX_RECORDED_BYTES
    );
  }

  #writeMatch(): void {
    const { phase, phaseEndTick, holdEndTick, round, winner, scores, modeState } = this.#world;
    const { texts } = this.#header;
    this.#match.set(0, [texts.of(phase), this.#due(phaseEndTick), this.#due(holdEndTick), round, winner]);
    for (let team = 0; team < scores.length; team++) this.#scores.set(team, [scores[team]]);
    for (const name in modeState) this.#modeState.set(texts.of(name), [modeState[name]]);
  }

  #writeSeats(members: readonly RecordedMember[]): void {
    const world = this.#world;
    for (const member of members) {
      const { player, bot, pacer } = member;
      if (!player) continue;
      const { id, hp, team } = player;
      const { characterNumber, nameNumber, sessionNumber } = this.#identify(member, player);
      this.#seated[id] = player;
      this.#places[id] = hp === 0 && isOut(world, team) ? this.#places[id] || placeOf(world, team) : 0;
      this.#seats.set(id, [
        hp,
        +isConcealed(world, player),
        +(world.tick < player.shieldEndTick),
        player.warps,
        player.kills,
        player.deaths,
        player.loot,
        player.power,
        maxHp(player),
        this.#places[id],
        bot || pacer ? 1 : 0,
        team,
        bot ? 1 : 0,
        characterNumber,
        nameNumber,
        sessionNumber,
      ]);
    }
    this.#seats.endTick();
  }

  #identify(member: RecordedMember, { id, character }: Player): Identity {
    const known = this.#identities[id];
    if (known?.member === member && known.character === character) return known;
    const { texts, characters } = this.#header;
    return (this.#identities[id] = {
      member,
      character,
      characterNumber: characters.of(character),
      nameNumber: texts.of(member.name),
      sessionNumber: texts.of(member.sessionId),
    });
  }

  #writeItems(): void {
    for (const item of this.#world.items) {
      this.#items.set(item.id, [
        item.x,
        item.y,
        item.velocityX,
        item.velocityY,
        item.hp,
        item.owner,
        +item.carried,
        this.#due(item.timerTick),
        this.#header.texts.of(item.kind),
        +item.pickUp,
        item.team,
        item.radius,
      ]);
    }
    this.#items.endTick();
  }

  #writeTiles(): void {
    const { map } = this.#world;
    for (const [cell, tile] of changesBetween(this.#map, map)) {
      this.#changes.unsigned(Change.tile);
      this.#changes.unsigned(cell);
      this.#changes.unsigned(tile);
    }
    this.#map = map;
  }

  #writeMotion(): void {
    const { mode, map, phase, tick, phaseStartTick } = this.#world;
    if (mode.gas)
      this.#writeTrack(GAS_TRACK, safeRadius(mode, map, phase === "playing" ? tick - phaseStartTick : 0));
    for (let seat = 0; seat < MAX_SEATS; seat++) {
      const player = this.#seated[seat];
      if (!player) continue;
      this.#writeTrack(trackOf(seat), player.x);
      this.#writeTrack(trackOf(seat) + 1, player.y);
      this.#seated[seat] = undefined;
    }
  }

  #writeTrack(track: number, value: number): void {
    this.#motion.signed(value - this.#tracks.guess(track));
    this.#tracks.update(track, value);
  }

  /** A tick that is waited for, as the recording counts it. 0 still means none. */
  #due(tick: number): number {
    return tick && tick - this.#startTick;
  }
}
