import { isConcealed } from "../sim/sight.ts";
import type { TileMap } from "../sim/tile-map.ts";
import { NOBODY, type Player, type World } from "../sim/world.ts";
import {
  EventState,
  GameState,
  ItemState,
  MapState,
  MemberState,
  PlayerState,
  ShotState,
} from "../wire/state.ts";
import { shotId } from "../wire/protocol.ts";
import type { Director } from "./director.ts";
import type { Member } from "./member.ts";

/** A member, and the two places where the state holds them. */
export interface Entry {
  readonly member: Member;
  readonly listed: MemberState;
  placed: PlayerState | undefined;
}

/** Copies the world into the schema. A setter given the value that it has does nothing, so only changes are sent. */
export class StateWriter {
  readonly state: GameState = new GameState();
  entries: Entry[] = [];
  /** By seat, then by weapon. */
  readonly #shots: ShotState[][] = [];
  #map: TileMap | undefined;

  write(director: Director): void {
    const { world } = director;
    this.#writeMatch(director);
    this.#matchEntries(director.seating.members);
    for (const entry of this.entries) this.#writeMember(world, entry);
    this.#writeItems(world);
  }

  /** What happened on this tick. Unlike the rest, it must be written only once. */
  writeNews(world: World): void {
    this.#writeShots(world);
    this.#writeEvents(world);
  }

  #writeMatch({ world, host, setup, skill, private: isPrivate }: Director): void {
    const { state } = this;
    state.tick = world.tick;
    state.phase = world.phase;
    state.phaseStartTick = world.phaseStartTick;
    state.phaseEndTick = world.phaseEndTick;
    state.mode = world.mode.id;
    state.round = world.round;
    state.winner = world.winner;
    state.holdEndTick = world.holdEndTick;
    state.private = isPrivate;
    state.host = host?.sessionId ?? "";
    state.bots = setup.bots ?? -1;
    state.skill = skill;
    if (this.#map !== world.map) {
      const { id, width, height, maxPlayers, tiles } = (this.#map = world.map);
      state.map = new MapState({ id, width, height, maxPlayers, tiles: tiles.join("") });
    }
  }

  #matchEntries(members: readonly Member[]): void {
    const { state, entries } = this;
    if (
      members.length === entries.length &&
      members.every((member, index) => member === entries[index].member)
    )
      return;
    for (const { member, placed } of entries) {
      if (members.includes(member)) continue;
      state.roster.delete(member.sessionId);
      if (placed) state.players.delete(member.sessionId);
    }
    this.entries = members.map(
      (member) => entries.find((entry) => entry.member === member) ?? this.#addEntry(member),
    );
  }

  #addEntry(member: Member): Entry {
    const listed = new MemberState().assign({
      name: member.name,
      bot: member.bot !== undefined,
      spectator: member.spectator,
    });
    this.state.roster.set(member.sessionId, listed);
    return { member, listed, placed: undefined };
  }

  #writeMember(world: World, entry: Entry): void {
    const { member, listed } = entry;
    const { player, sessionId, name } = member;
    listed.character = (player ?? member).character.id;
    listed.seat = player?.id ?? NOBODY;
    listed.team = player?.team ?? NOBODY;
    listed.connected = member.bot !== undefined || member.pacer !== undefined;
    listed.alive = player !== undefined && player.hp > 0;
    listed.wantsAgain = member.wantsAgain;
    listed.score = player ? world.scores[player.team] : 0;
    listed.kills = player?.kills ?? 0;
    listed.deaths = player?.deaths ?? 0;
    listed.damage = player && world.phase === "ended" ? player.damage : 0;
    if (player) {
      if (!entry.placed)
        this.state.players.set(sessionId, (entry.placed = new PlayerState().assign({ name })));
      this.#writePlayer(world, player, entry.placed);
      if (member.pacer) this.#writeSecrets(player, member.pacer, entry.placed);
    } else if (entry.placed) {
      this.state.players.delete(sessionId);
      entry.placed = undefined;
    }
  }

  #writePlayer(world: World, player: Player, placed: PlayerState): void {
    placed.x = player.x;
    placed.y = player.y;
    placed.hp = player.hp;
    placed.power = player.power;
    placed.gems = player.gems;
    placed.shielded = world.tick < player.shieldEndTick;
    placed.warps = player.warps;
    placed.concealed = isConcealed(world, player);
    if (placed.concealed) this.#shots[player.id]?.forEach((shot) => (shot.x = shot.y = 0));
  }

  #writeSecrets(player: Player, pacer: NonNullable<Member["pacer"]>, placed: PlayerState): void {
    placed.ammo = player.ammo;
    placed.reserve = player.reserve;
    placed.refillStep = player.refillStep;
    placed.charge = player.charge;
    placed.weapon = player.weapon;
    placed.attackStep = player.attackStep;
    placed.faceX = player.faceX;
    placed.faceY = player.faceY;
    placed.stepBase = player.step - pacer.queue.ackSeq;
    placed.slackMs = pacer.slackMs;
    placed.respawnTick = player.respawnTick;
  }

  #writeShots(world: World): void {
    for (const { owner, shot } of world.shots) {
      const slots = (this.#shots[owner.id] ??= []);
      const { weapon } = shot;
      if (!slots[weapon])
        this.state.projectiles.set(
          `${owner.id}:${weapon}`,
          (slots[weapon] = new ShotState().assign({ seat: owner.id, weapon })),
        );
      const slot = slots[weapon];
      slot.tick = world.tick;
      slot.id = shotId(shot.step);
      slot.x = shot.x;
      slot.y = shot.y;
      slot.aimX = shot.aimX;
      slot.aimY = shot.aimY;
    }
  }

  #writeEvents({ events }: World): void {
    const slots = this.state.events;
    this.state.eventCount = events.length;
    events.forEach((event, index) => {
      if (index === slots.length) slots.push(new EventState());
      const slot = slots[index];
      slot.kind = event.kind;
      slot.by = event.by;
      slot.to = event.to;
      slot.damage = event.damage;
      slot.shotId = shotId(event.step);
      slot.pellet = event.pellet;
    });
  }

  #writeItems({ items }: World): void {
    const written = this.state.items;
    for (const item of items) {
      const key = String(item.id);
      let slot = written.get(key);
      if (!slot) written.set(key, (slot = new ItemState()));
      slot.kind = item.kind;
      slot.x = item.x;
      slot.y = item.y;
      slot.hp = item.hp;
    }
    if (written.size === items.length) return;
    for (const key of written.keys()) if (!items.some((item) => String(item.id) === key)) written.delete(key);
  }
}
