import { Client } from "@colyseus/sdk";
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from "vitest";
import { endMatch, enterPhase } from "../../src/sim/match.ts";
import { warp } from "../../src/sim/players.ts";
import { tiles } from "../../src/sim/units.ts";
import { TournamentStore } from "../../src/storage/tournament-store.ts";
import { readHall } from "../../src/wire/hall-state.ts";
import { Removal } from "../../src/wire/protocol.ts";
import { ADMIN, type TestServer, testServer } from "../support/server.ts";
import { type Cup, Entrant, eventually, keyOf, organise, post } from "./entrant.ts";

/** Open floor with a spawn in two corners, and a bush in the middle. */
const GLADE = {
  maxPlayers: 2,
  map: Array.from({ length: 15 }, (_, row) =>
    Array.from({ length: 15 }, (_, column) => (row !== column ? 0 : row === 7 ? 3 : row % 12 === 1 ? 2 : 0)),
  ),
};

let server: TestServer;
beforeAll(async () => void (server = await testServer({ maps: { glade: GLADE }, maxReplayMb: 0 })));
afterAll(() => server.close());

/** A pairing's room once its match has begun, without the countdown. */
async function begun(cup: Cup, id: number) {
  await eventually(async () => (await cup.read()).pairings[id].live?.phase).toBe("countdown");
  const { roomId } = (await cup.read()).pairings[id].live!;
  const room = [...server.rooms].find((each) => each.roomId === roomId)!;
  enterPhase(room.controller.world, "playing");
  await eventually(() => room.controller.scorekeeper.matchId).toBeDefined();
  return room;
}

async function play(cup: Cup, id: number, winner: number) {
  const before = (await cup.read()).pairings[id].matches.length;
  endMatch((await begun(cup, id)).controller.world, { winner, reason: "time" });
  await eventually(async () => (await cup.read()).pairings[id].matches.length).toBe(before + 1);
}

test("plays a bye, a draw and a pause to a champion, and takes a correction", async ({ expect }) => {
  const cup = await organise(server, { map: ["glade", "arena"] });
  const entrants = await cup.enter("Ann", "=Bo", "Cy");
  await Promise.all([cup.order("start"), cup.order("start")]);
  await play(cup, 1, -1);
  await begun(cup, 1).then(async ({ controller }) => {
    await cup.order("pause");
    endMatch(controller.world, { winner: 1, reason: "time" });
  });
  await eventually(async () => (await cup.read()).round).toBe(2);
  await eventually(() => entrants.every(({ isInHall }) => isInHall)).toBe(true);
  const paused = await cup.order("announce", { text: " Pizza\nis here " });
  expect(paused.pairings.map(({ decidedBy, live }) => [decidedBy, live])).toEqual([
    ["bye", null],
    ["match", null],
    [null, null],
  ]);
  expect(paused.pairings[1].matches).toMatchObject([
    { winner: -1, map: "glade" },
    { winner: 1, map: "arena" },
  ]);
  await eventually(() => readHall(entrants[0].room.state).announcement?.text).toBe("Pizza is here");

  await cup.order("resume");
  await play(cup, 2, 1);
  const { champion, pairings, teams, entrants: listed } = await cup.read();
  const nameOf = (team: number | null) => listed.find(({ id }) => id === teams[team!][0])!.name;
  expect(champion).toBe(nameOf(pairings[1].sides[1]));
  await server.storage.queue.emptied();
  const replay = `${server.url}/api/matches/${pairings[2].matches[0].matchId}/replay`;
  await eventually(async () => (await fetch(replay)).status).toBe(200);
  const csv = await fetch(`${server.url}/monitor/matchmaking/tournaments/${cup.id}.csv`, { headers: ADMIN });
  const text = await csv.text();
  expect(text).toContain("'=Bo");
  expect(
    text
      .trim()
      .split("\r\n")
      .map((row) => row.split(",")[7]),
  ).toEqual(["decidedBy", "bye", "draw", "match", "match"]);

  const corrected = await cup.order("correct", { pairing: 1, winner: pairings[1].sides[0] });
  expect(corrected).toMatchObject({ champion: null, status: "running" });
  expect(corrected.pairings[2]).toMatchObject({ sides: [0, pairings[1].sides[0]], matches: [] });
  await play(cup, 2, 0);
  expect((await cup.order("replay", { pairing: 2 })).champion).toBeNull();
  await play(cup, 2, 1);
  expect((await cup.read()).champion).toBe(nameOf(pairings[1].sides[0]));
}, 60_000);

test("keeps players from watching their own match, and bushes from all but the organiser", async ({
  expect,
}) => {
  const cup = await organise(server, { map: "glade" });
  const [ann, bo] = await cup.enter("Ann", "Bo");
  await cup.order("start");
  const room = await begun(cup, 0);
  const { world, seating } = room.controller;
  const hider = seating.find(ann.room.sessionId)!;
  warp(world, hider.player!, { x: tiles(7.5), y: tiles(7.5) });
  hider.player!.foughtTick = -1000;

  const client = new Client(server.url);
  const join = (options: object) => client.joinById<any>(room.roomId, options);
  await expect(join({ playerKey: keyOf("Bo"), spectate: true })).rejects.toThrow("that you are playing in");
  await expect(join({ playerKey: keyOf("Stranger") })).rejects.toMatchObject({ code: 409 });
  expect((await post(server, `rooms/${room.roomId}/watch`, {}, {})).status).toBe(401);
  const seat = await (await post(server, `rooms/${room.roomId}/watch`)).json();
  const organiser = await client.consumeSeatReservation<any>(seat);
  const crowd = await Promise.all(Array.from({ length: 21 }, () => join({ spectate: true, seesAll: true })));
  await eventually(() => organiser.state.players?.size).toBe(2);
  await eventually(() => [...(crowd[0].state.players?.keys() ?? [])]).toEqual([bo.room.sessionId]);
  await Promise.all([organiser, ...crowd].map((watcher) => watcher.leave()));

  const stored = await server.storage.tournaments.find(cup.id);
  expect(JSON.stringify(stored)).not.toContain(keyOf("Ann"));
  expect(JSON.stringify(await cup.read())).not.toContain(stored!.entrants[0].keyHash);

  await cup.order("rename", { entrant: 1, name: "Anne" });
  await cup.order("remove", { entrant: 2 });
  await eventually(async () => (await cup.read()).champion).toBe("Anne");
  await eventually(() => bo.room.name === "game" && bo.room.connection.isOpen).toBe(false);
  await eventually(() => bo.closeCode).toBe(Removal.byHost);
  await expect(bo.join()).rejects.toMatchObject({ code: 403 });
}, 60_000);

test("keeps a party on one team, and gives someone who comes back their own player", async ({ expect }) => {
  const cup = await organise(server, { mode: "gems" });
  const [ann, bo, cy, di] = await cup.enter("Ann", "Bo", "Cy", "Di");
  for (const friend of [bo, cy]) await friend.room.request("command", { type: "party", with: 1 });
  await expect(di.room.request("command", { type: "party", with: 1 })).rejects.toMatchObject({
    reason: "partyFull",
  });
  const { teams } = await cup.order("start");
  expect(teams).toEqual(expect.arrayContaining([[1, 2, 3], [4]]));
  const { seating } = (await begun(cup, 0)).controller;
  const player = seating.find(ann.room.sessionId)!.player;
  expect(seating.bots).toHaveLength(2);

  await ann.room.leave();
  await ann.join({ name: "Another" });
  await eventually(() => seating.find(ann.room.sessionId)?.player).toBe(player);
  // Bots do not play on for a team whose people have all gone.
  await di.room.leave();
  await eventually(async () => (await cup.read()).champion).toBe("Ann, Bo, Cy");
}, 60_000);

test("takes 64 entrants, and names what is wrong with a request", async () => {
  const refusal = async (path: string, body: object) => {
    const response = await post(server, path, body);
    return `${response.status} ${(await response.json()).error}`;
  };
  expect(await refusal("tournaments", { name: "Cup", mode: "showdown" })).toMatch(/^400 mode: .*duel/);
  expect(await refusal("tournaments", { name: " ", mode: "duel" })).toBe("400 name: must not be empty");
  expect(await refusal("tournaments", { name: "Cup", mode: "gems", map: "glade" })).toMatch(
    /^400 map: glade holds 2/,
  );
  expect(await refusal(`tournaments/${"0".repeat(32)}/start`, {})).toMatch(/^404/);

  const cup = await organise(server);
  await expect(cup.order("start")).rejects.toThrow("409: A tournament needs at least two");
  await expect(new Client(server.url).joinById(cup.roomId)).rejects.toThrow("playerKey");
  const entrants = await cup.enter(...Array.from({ length: 64 }, (_, at) => `P${at}`));
  const late = new Entrant(cup, "Late");
  await expect(late.join()).rejects.toMatchObject({ code: 409 });
  await entrants[1].join();
  await entrants[0].room.request("command", { type: "withdraw" });
  await late.join();
  await eventually(() => late.room.state.details && readHall(late.room.state).entrants.length).toBe(64);
  expect((await cup.order("cancel")).status).toBe("cancelled");
});

test("is still listed for its organiser while the database is away", async () => {
  const cup = await organise(server, { name: "Outage" });
  const list = vi.spyOn(TournamentStore.prototype, "list").mockRejectedValue(new Error("away"));
  onTestFinished(() => list.mockRestore());
  const response = await fetch(`${server.url}/monitor/matchmaking/tournaments`, { headers: ADMIN });
  const { createdAt } = await cup.read();
  expect((await response.json())[0]).toEqual({ id: cup.id, name: "Outage", status: "gathering", createdAt });
});
