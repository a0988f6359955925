import { matchMaker } from "@colyseus/core";
import { describe, expect, test } from "vitest";
import type { Actor } from "../../loadtest/netlab/testbed.ts";
import type { GameRoom } from "../../src/rooms/game-room.ts";
import { MODES } from "../../src/sim/modes/index.ts";
import {
  command,
  guest,
  memberOf,
  roomById,
  sdk,
  settled,
  testbed,
  useTestbed,
  visit,
  WALLED,
} from "./testbed.ts";

useTestbed({ walled: WALLED });

const quickPlay = (options: object) => guest(sdk().joinOrCreate("game", options));
const phaseIs = (room: GameRoom, phase: string, limitMs?: number) =>
  testbed.until(() => room.controller.world.phase === phase, limitMs);
const teamOf = ({ player }: Actor) => player.team;

async function gather(options: object, count: number) {
  const room = await testbed.createRoom({ map: "walled", ...options });
  const actors = [];
  for (let index = 0; index < count; index++) actors.push(await testbed.join(room, { name: `P${index}` }));
  for (const actor of actors) actor.framesPerSecond = 10;
  return { room, world: room.controller.world, seating: room.controller.seating, actors };
}

describe("quick play", () => {
  test("has someone alone playing within 10 s in every mode, against bots in all but training", async () => {
    const loners = await settled(Promise.all(MODES.map(({ id }) => quickPlay({ mode: id }))));
    await testbed.until(() => loners.every(({ state }) => state.phase === "playing"), 10_000);
    expect(loners.map(({ state }) => state.mode)).toEqual(MODES.map(({ id }) => id));
    for (const { state, roomId } of loners)
      expect(state.roster.size).toBe(state.mode === "training" ? 1 : roomById(roomId).metadata.seats);
  });

  test("with no mode joins those who asked for showdown", async () => {
    const first = await quickPlay({ mode: "showdown" });
    expect((await quickPlay({})).roomId).toBe(first.roomId);
  });

  test("seats a crowd that comes at once, and overfills no room", async () => {
    const modes = Array.from({ length: 30 }, (_, index) => (index < 12 ? "duel" : "knockout"));
    const crowd = await settled(Promise.all(modes.map((mode) => quickPlay({ mode }))));
    await testbed.run(100);
    expect(crowd.map(({ state }) => state.mode)).toEqual(modes);
    for (const { state, sessionId } of crowd) expect(state.players.has(sessionId)).toBe(true);
    const sizes = [...testbed.server.rooms].map(({ metadata }) => metadata.people);
    expect(sizes.sort((a, b) => a - b)).toEqual([2, 2, 2, 2, 2, 2, 6, 6, 6]);
  });

  test("takes a bot's seat in the countdown, but not so late that connecting would miss the start", async () => {
    const room = roomById((await quickPlay({ mode: "knockout" })).roomId);
    await phaseIs(room, "countdown");
    expect((await quickPlay({ mode: "knockout" })).roomId).toBe(room.roomId);
    expect(room.metadata).toMatchObject({ people: 2, bots: 4 });
    await testbed.until(() => room.state.tick === room.state.phaseEndTick - 15);
    expect((await quickPlay({ mode: "knockout" })).roomId).not.toBe(room.roomId);
  });

  test("never finds a private room", async () => {
    const { roomId } = await testbed.createRoom({ private: true });
    expect((await quickPlay({})).roomId).not.toBe(roomId);
  });
});

describe("a lobby", () => {
  test("waits for its host, who sets it up and starts it", async () => {
    const { room, actors } = await gather({ lobby: true }, 2);
    const [host, friend] = actors;
    await testbed.run(4000);
    expect(friend.frame!.match).toMatchObject({ phase: "waiting", host: host.session.sessionId });
    await command(host, { type: "setup", mode: "knockout", map: "arena", bots: 2, skill: "hard" });
    await command(friend, { type: "team", team: teamOf(host) });
    await command(friend, { type: "character", character: "lobber" });
    await command(host, { type: "start" });
    await phaseIs(room, "playing", 3100);
    const { map, match, self } = friend.frame!;
    expect([map.id, match.mode.id, match.skill]).toEqual(["arena", "knockout", "hard"]);
    expect(self!.player.member.character.id).toBe("lobber");
    expect(match.roster.map(({ bot, team }) => [bot, team === teamOf(host)])).toEqual([
      [false, true],
      [false, true],
      [true, false],
      [true, false],
    ]);
  });

  test("says why it refuses a command", async () => {
    const [host, friend] = (await gather({ lobby: true, mode: "duel", bots: 0 }, 2)).actors;
    const refuses = (who: Actor, order: object, why: string) =>
      expect(command(who, order as never)).rejects.toThrow(why);
    const { sessionId } = host.session;
    for (const type of ["start", "end", "setup", "remove", "team"])
      await refuses(friend, { type, sessionId, team: 1 }, "Only the host");
    await refuses(friend, { type: "team", team: teamOf(host) }, "That team is full");
    await refuses(host, { type: "end" }, "No match is under way");
    await refuses(host, { type: "setup", map: "nowhere" }, "there is no map");
    await refuses(host, { type: "setup", bots: 11 }, "bots");
    await refuses(host, { type: "remove", sessionId: "nobody" }, "not in this room");
    await command(host, { type: "start" });
    await refuses(host, { type: "start" }, "already started");
    await refuses(host, { type: "setup", mode: "gems" }, "End the match");
    await command(host, { type: "end" });
    await command(host, { type: "remove", sessionId: friend.session.sessionId! });
    await command(host, { type: "setup", mode: "showdown" });
    await refuses(host, { type: "team", team: 1 }, "no teams");
    await refuses(host, { type: "start" }, "nobody to fight");
    expect(friend.session.status).toMatchObject({ failure: "removed" });
  });

  test("passes to the next in line when the host leaves, but a held room has no host", async () => {
    const [host, friend] = (await gather({ lobby: true }, 2)).actors;
    host.session.leave();
    await testbed.until(() => friend.frame?.match.host === friend.session.sessionId, 500);
    const [first] = (await gather({ hold: true }, 1)).actors;
    await expect(command(first, { type: "start" })).rejects.toThrow("Only the host");
  });

  test("lets someone change character without losing their seat to one who waits", async () => {
    const { actors } = await gather({ lobby: true, mode: "knockout" }, 4);
    await command(actors[0], { type: "setup", mode: "duel" });
    const seated = actors.filter((actor) => memberOf(actor).player);
    for (const actor of seated) await command(actor, { type: "character", character: "stalker" });
    expect(seated.map(({ player }) => player.character.id)).toEqual(["stalker", "stalker"]);
  });
});

describe("between matches", () => {
  test("play again starts when all have asked, with the same group on the same teams", async () => {
    const { room, world, actors } = await gather({ mode: "knockout", lobby: true }, 3);
    await command(actors[0], { type: "start" });
    await phaseIs(room, "playing");
    const teams = actors.map(teamOf);
    await command(actors[1], { type: "character", character: "marksman" });
    expect(actors[1].player.character.id).toBe("gunner");
    await command(actors[0], { type: "end" });
    for (const actor of actors) {
      expect(world.phase).toBe("ended");
      await command(actor, { type: "again" });
    }
    expect([world.phase, world.players.length, actors.map(teamOf)]).toEqual(["countdown", 6, teams]);
    expect(actors[1].player.character.id).toBe("marksman");
  });

  test("someone who comes mid-match watches, and then plays the next with no correction", async () => {
    const { room } = await gather({ mode: "knockout", bots: 1 }, 1);
    await phaseIs(room, "playing");
    const late = await testbed.join(room);
    await testbed.run(200);
    expect([late.frame!.self, late.frame!.players.length]).toEqual([undefined, 2]);
    room.command({ type: "end" });
    await phaseIs(room, "countdown", 12_100);
    await testbed.run(500);
    expect(late.frame!.self!.player.x).toBe(late.player.x);
    expect(late.session.stats.corrections).toBe(0);
  });

  test("with no bots, a leaver in the first countdown sends the room back to waiting", async () => {
    const { room, world, actors } = await gather({ mode: "duel", bots: 0 }, 2);
    expect(world.phase).toBe("countdown");
    actors[1].session.leave();
    await testbed.run(100);
    expect(room.metadata).toMatchObject({ phase: "waiting", open: true });
    const next = await testbed.join(room);
    await phaseIs(room, "playing");
    next.session.leave();
    await phaseIs(room, "ended", 100);
    expect(world.winner).toBe(teamOf(actors[0]));
  });
});

describe("seats", () => {
  test("in a drop-in mode a person takes a bot's, and a bot takes over from a leaver", async () => {
    const { room, world, seating } = await gather({ mode: "deathmatch" }, 1);
    await phaseIs(room, "playing");
    const late = await testbed.join(room);
    expect([world.players.length, seating.bots.length]).toEqual([6, 4]);
    const { player } = late;
    const { step } = player;
    late.session.leave();
    await testbed.run(600);
    expect(seating.bots.map((bot) => bot.player)).toContain(player);
    expect(player.step).toBeGreaterThan(step + 15);
  });

  test("a room with only bots closes", async () => {
    const { actors } = await gather({ mode: "deathmatch" }, 1);
    actors[0].session.leave();
    await testbed.until(() => testbed.server.rooms.size === 0, 2000);
  });

  test("a lobby outlives a spectator's look, but not ten empty minutes", async () => {
    const room = await testbed.createRoom({ mode: "duel", lobby: true });
    (await testbed.join(room, { spectate: true })).session.leave();
    await testbed.run(5000);
    expect(testbed.server.rooms.size).toBe(1);
    room.controller.world.tick += 20_000;
    await testbed.until(() => testbed.server.rooms.size === 0, 2000);
  });

  test("a vote starts no rematch in a room that waits for the monitor", async () => {
    const room = await testbed.createRoom({ mode: "duel", hold: true });
    const actor = await testbed.join(room);
    room.command({ type: "start" });
    room.command({ type: "end" });
    await command(actor, { type: "again" });
    expect(room.controller.world.phase).toBe("ended");
    await testbed.until(() => actor.frame?.match.refereed);
  });

  test("a full room refuses a player, and admits a spectator who cannot act", async () => {
    const { room, world } = await gather({ mode: "duel" }, 2);
    expect((await testbed.join(room)).session.status).toMatchObject({ failure: "full" });
    const spectator = await testbed.join(room, { spectate: true });
    spectator.script = () => ({ moveX: 1, fire: true });
    await testbed.run(200);
    expect(spectator.frame!.self).toBeUndefined();
    expect(spectator.frame!.players.map(({ side }) => side)).toEqual(["friend", "enemy"]);
    expect([world.players.length, room.metadata.people]).toEqual([2, 2]);
  });

  test("someone idle for two minutes is removed, but not someone who plays or watches", async () => {
    const { room, world, actors } = await gather({ mode: "training" }, 2);
    const [idle, busy] = actors;
    const spectator = await visit(room, { spectate: true });
    busy.script = () => ({ moveX: 1 });
    await testbed.run(11_000);
    world.tick += 3500;
    await testbed.run(1000);
    expect(idle.session.status.is).toBe("connected");
    await testbed.until(() => idle.session.status.is === "failed", 4000);
    expect(idle.session.status).toMatchObject({ failure: "idle" });
    expect([busy.session.status.is, spectator.closeCode]).toEqual(["connected", 0]);
  });

  test("a player who is moved leaves the old room only once seated in the new", async () => {
    const { room, seating, actors } = await gather({ mode: "training" }, 2);
    const { session } = actors[0];
    const other = await testbed.createRoom();
    const reservation = await matchMaker.joinById(other.roomId, { name: "Moved" });
    room.move(session.sessionId!, { ...reservation, sessionId: "expired" });
    await testbed.run(500);
    expect([session.roomId, session.status.is]).toEqual([room.roomId, "connected"]);
    room.move(session.sessionId!, reservation);
    await testbed.until(() => actors[0].frame?.self?.player.member.name === "Moved", 2000);
    expect([session.roomId, seating.members.length]).toEqual([other.roomId, 1]);
  });
});

test("draining closes what has no match to finish, and lets a match end and show its result", async () => {
  const [lobby, training, duel] = [
    await gather({ lobby: true }, 1),
    await gather({ mode: "training" }, 1),
    await gather({ mode: "duel" }, 2),
  ];
  const statuses = () =>
    [lobby, training, duel].map(({ actors }) => (actors[0].session.status as any).failure);
  for (const room of testbed.server.rooms) room.onBeforeShutdown();
  await phaseIs(duel.room, "playing");
  expect(statuses()).toEqual(["stopped", "stopped", undefined]);
  duel.room.command({ type: "end" });
  for (const actor of duel.actors) await command(actor, { type: "again" });
  expect(duel.world.phase).toBe("ended");
  expect(await testbed.until(() => statuses()[2] === "stopped", 4000)).toBeGreaterThan(2500);
});
