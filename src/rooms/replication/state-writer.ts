import { DirtyFieldWriter, type DirtyWriter } from "../../colyseus/dirty-fields.ts";
import type { Item } from "../../sim/items.ts";
import { isOut, placeOf } from "../../sim/placings.ts";
import { isConcealed } from "../../sim/sight.ts";
import type { TileMap } from "../../sim/terrain/tile-map.ts";
import { NOBODY, type Player, type World } from "../../sim/world.ts";
import { updateMapState } from "../../wire/map-state.ts";
import { GameState, ItemState, MemberState, PlayerState, type SEEN_FIELDS } from "../../wire/state.ts";
import type { MatchController } from "../match/match-controller.ts";
import type { Occupant } from "../match/occupant.ts";
import { EventWriter } from "./event-writer.ts";

type SeenField = keyof typeof SEEN_FIELDS;
type SeenWriter = DirtyFieldWriter<PlayerState, Exclude<keyof PlayerState, SeenField>>;
type OwnWriter = DirtyFieldWriter<PlayerState, SeenField | "name">;

/** A member, and the two places where the state holds them: the roster, and the field once they have had a seat. */
export interface Entry {
  readonly member: Occupant;
  readonly rosterEntry: DirtyFieldWriter<MemberState, "name" | "bot" | "inParty">;
  playerState: SeenWriter | undefined;
  /** The fields that only their owner is sent, so a bot has none. */
  ownFields: OwnWriter | undefined;
}

/** Copies the world into the schema. Only what has changed is sent. */
export class StateWriter {
  readonly state: GameState = new GameState();
  /** Those that have changes for the next patch. */
  readonly dirtyWriters: DirtyWriter[] = [];
  readonly events: EventWriter = new EventWriter(this.state, this.dirtyWriters);
  entries: Entry[] = [];
  readonly #match = new DirtyFieldWriter(this.state, this.dirtyWriters);
  readonly #items = new Map<Item, DirtyFieldWriter<ItemState>>();
  readonly #scores: number[] = [];
  #modeState: World["modeState"] | undefined;
  #map: TileMap | undefined;

  write(controller: MatchController): void {
    const { world } = controller;
    this.#writeMatch(controller);
    this.#matchEntries(controller.seating.members);
    for (const entry of this.entries) {
      this.#writeRoster(controller, entry);
      this.#writePlayerEntry(world, entry);
    }
    this.#writeItems(world);
    this.#writeModeState(world);
  }

  #writeMatch({
    world,
    host,
    setup,
    skill,
    private: isPrivate,
    isRefereed,
    scorekeeper,
  }: MatchController): void {
    this.#match.set({
      tick: world.tick,
      eventCount: this.events.eventCount,
      phase: world.phase,
      phaseStartTick: world.phaseStartTick,
      phaseEndTick: world.phaseEndTick,
      mode: world.mode.id,
      limitTicks: world.limitTicks,
      round: world.round,
      winner: world.winner,
      holdEndTick: world.holdEndTick,
      private: isPrivate,
      host: host?.sessionId ?? "",
      refereed: isRefereed,
      bots: setup.bots ?? -1,
      skill,
      rotatesMaps: setup.map === undefined,
      matchId: scorekeeper.matchId ?? "",
      result: scorekeeper.resultJson,
    });
    if (this.#map !== world.map) this.state.map = updateMapState(this.state.map, this.#map, world.map);
    this.#map = world.map;
  }

  #matchEntries(members: readonly Occupant[]): void {
    const { state, entries } = this;
    if (
      members.length === entries.length &&
      members.every((member, index) => member === entries[index].member)
    )
      return;
    for (const { member, playerState } of entries) {
      if (members.includes(member)) continue;
      state.roster.delete(member.sessionId);
      if (playerState) state.players.delete(member.sessionId);
    }
    this.entries = members.map(
      (member) => entries.find((entry) => entry.member === member) ?? this.#addEntry(member),
    );
  }

  #addEntry(member: Occupant): Entry {
    const { sessionId, name, bot, party } = member;
    const rosterEntry = new MemberState().assign({
      name,
      bot: bot !== undefined,
      inParty: party !== undefined,
    });
    this.state.roster.set(sessionId, rosterEntry);
    return {
      member,
      rosterEntry: new DirtyFieldWriter(rosterEntry, this.dirtyWriters),
      playerState: undefined,
      ownFields: undefined,
    };
  }

  #writeRoster({ world, seating }: MatchController, { member, rosterEntry }: Entry): void {
    const { player } = member;
    rosterEntry.set({
      character: (player?.character ?? member.character).id,
      seat: player?.id ?? NOBODY,
      team: player?.team ?? NOBODY,
      connected: member.bot !== undefined || member.pacer !== undefined,
      alive: player !== undefined && player.hp > 0,
      spectator: member.spectator,
      playsNext: !player && !member.spectator && seating.playsNext(member),
      wantsAgain: member.wantsAgain,
      place:
        player && isOut(world, player.team) ? rosterEntry.target.place || placeOf(world, player.team) : 0,
      score: player ? world.scores[player.team] : 0,
      kills: player?.kills ?? 0,
      deaths: player?.deaths ?? 0,
      damage: player && world.phase === "ended" ? player.damage : 0,
    });
  }

  /**
   * The entry outlasts the seat, and only leaves the views. Were it replaced within a patch by one that a client may
   * not see, that client would never be told that the first had gone.
   */
  #writePlayerEntry(world: World, entry: Entry): void {
    const { member } = entry;
    const { player } = member;
    if (!player) return;
    if (!entry.playerState) {
      const target = new PlayerState().assign({ name: member.name });
      entry.playerState = new DirtyFieldWriter(target, this.dirtyWriters);
      entry.ownFields = member.bot ? undefined : new DirtyFieldWriter(target, this.dirtyWriters);
      this.state.players.set(member.sessionId, target);
    }
    this.#writeSeen(world, player, entry.playerState);
    if (entry.ownFields) this.#writeOwn(player, member, entry.ownFields);
  }

  #writeSeen(world: World, player: Player, playerState: SeenWriter): void {
    const concealed = isConcealed(world, player);
    if (concealed) this.events.wipeOrigins(player.id);
    playerState.set({
      x: player.x,
      y: player.y,
      hp: player.hp,
      power: player.power,
      gems: player.loot,
      shielded: world.tick < player.shieldEndTick,
      concealed,
      warps: player.warps,
    });
  }

  #writeOwn(player: Player, { pacer }: Occupant, ownFields: OwnWriter): void {
    ownFields.set({
      ammo: player.ammo,
      reserve: player.reserve,
      refillStep: player.refillStep,
      charge: player.charge,
      weapon: player.weapon,
      attackStep: player.attackStep,
      faceX: player.faceX,
      faceY: player.faceY,
      stepBase: pacer ? player.step - pacer.queue.ackSeq : 0,
      slackMs: pacer?.slackMs ?? 0,
      respawnTick: player.respawnTick,
    });
  }

  #writeItems({ items }: World): void {
    this.#items.forEach((_, item) => {
      if (items.includes(item)) return;
      this.#items.delete(item);
      this.state.items.delete(String(item.id));
    });
    for (const item of items) {
      const { kind, x, y, hp, pickUp, velocityX, velocityY, owner, carried, timerTick, team, radius } = item;
      const writer = this.#items.get(item) ?? this.#addItem(item);
      writer.set({ kind, x, y, hp, pickUp, velocityX, velocityY, owner, carried, timerTick, team, radius });
    }
  }

  #writeModeState({ scores, modeState }: World): void {
    const { state } = this;
    scores.forEach((score, team) => {
      if (score !== this.#scores[team]) state.scores[team] = this.#scores[team] = score;
    });
    if (modeState !== this.#modeState) state.modeState.clear();
    this.#modeState = modeState;
    for (const name in modeState) state.modeState.set(name, modeState[name]);
  }

  #addItem(item: Item): DirtyFieldWriter<ItemState> {
    const writer = new DirtyFieldWriter(new ItemState(), this.dirtyWriters);
    this.#items.set(item, writer);
    this.state.items.set(String(item.id), writer.target);
    return writer;
  }
}
