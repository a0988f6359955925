import { describe, expect, test, vi } from "vitest";
import { FIELD } from "../../loadtest/netlab/testbed.ts";
import type { GameRoom } from "../../src/rooms/game-room.ts";
import type { Player } from "../../src/sim/world.ts";
import { guest, playerOf, sdk, testbed, useTestbed, visit } from "./testbed.ts";

useTestbed();

/** A match in play. Each person's key is made from their name. */
async function match(mode: string, names: string[], options = {}) {
  const room = await testbed.createRoom({ mode, map: FIELD.id, bots: 0, hold: true, ...options });
  const people = [];
  for (const name of names) people.push(await visit(room, { name, playerKey: keyOf(name) }));
  room.command({ type: "start" });
  await testbed.until(() => room.controller.world.phase === "playing" && room.state.matchId);
  return { room, people, players: people.map((person) => playerOf(room, person)), id: room.state.matchId };
}

const keyOf = (name: string) => name.padEnd(16, "_");
const get = (id: string) => fetch(`${testbed.server.url}/api/matches/${id}`);
const served = async (id: string) => (await get(id)).json();
const lines = ({ players }: any, ...fields: string[]) =>
  players.map((line: any) => fields.map((field) => line[field]));

async function fell(...players: Player[]) {
  for (const player of players) player.hp = 0;
  await testbed.run(90);
}

async function leaves(room: GameRoom, person: { leave(): unknown; sessionId: string }) {
  void person.leave();
  await testbed.until(() => !room.controller.seating.find(person.sessionId));
}

describe("a match's result", () => {
  test("places the fallen by how long they lasted, and is the same in the state, the log and the API", async () => {
    const log = vi.spyOn(testbed.server.log, "info");
    const { room, people, players, id } = await match("showdown", ["Ada", "Bea", "Cy", "Di", "Ed"]);
    const [, bea, cy, di, ed] = players;
    ed.kills = 3;
    await fell(ed);
    expect(people[0].state.roster.get(people[4].sessionId).place).toBe(5);
    expect(people[0].state.roster.get(people[0].sessionId).place).toBe(0);
    await leaves(room, people[4]);
    await fell(cy, di);
    expect((await get(id)).status).toBe(404);
    await fell(bea);
    await leaves(room, people[0]);

    const result = JSON.parse(people[1].state.result);
    expect(result).toMatchObject({
      id,
      mode: "showdown",
      map: FIELD.id,
      reason: "lastStanding",
      winner: 0,
      best: 4,
    });
    expect(lines(result, "name", "place", "left")).toEqual([
      ["Ada", 1, false],
      ["Bea", 2, false],
      ["Cy", 3, false],
      ["Di", 3, false],
      ["Ed", 5, false],
    ]);
    expect(await served(id)).toMatchObject(result);
    expect(log.mock.calls.filter(([, message]) => message === "match ended")).toEqual([
      [{ roomId: room.roomId, result }, "match ended"],
    ]);
    expect(JSON.stringify(await served(id))).not.toMatch(
      new RegExp(`${keyOf("Ada")}|${room.roomId}|127\\.0`),
    );
    expect((await visit(room, { spectate: true })).state.result).toBe(people[1].state.result);
  });

  test("keeps the score and the line of a side that leaves at 1–1", async () => {
    const { room, people, id } = await match("duel", ["Ada", "Bea"]);
    room.controller.world.scores.fill(1, 0, 2);
    await leaves(room, people[0]);
    await testbed.until(() => room.state.result);
    const result = await served(id);
    expect(result).toMatchObject({ reason: "walkover", winner: 1, scores: [1, 1], best: 0 });
    expect(lines(result, "name", "place", "left")).toEqual([
      ["Bea", 1, false],
      ["Ada", 2, true],
    ]);
  });

  test("credits a leaver and the bot that took over with their own parts, and gives someone who came back one line", async () => {
    const { room, people, players, id } = await match("deathmatch", ["Ada", "Bea", "Cy"], { bots: 1 });
    const { scores } = room.controller.world;
    const score = (player: Player, kills: number) => (scores[player.team] = player.kills += kills);
    score(players[0], 2);
    score(players[1], 1);
    await leaves(room, people[0]);
    await leaves(room, people[1]);
    await testbed.run(60);
    score(players[0], 3);
    await guest(sdk().joinById(room.roomId, { name: "Bea", playerKey: keyOf("Bea") }));
    await testbed.run(60);
    score(players[1], 1);
    room.command({ type: "end" });

    const result = await served(id);
    expect(result.players[0]).toMatchObject({ bot: true, seat: players[0].id, kills: 3, place: 1 });
    expect(
      lines({ players: result.players.filter(({ bot }: any) => !bot) }, "name", "kills", "place", "left"),
    ).toEqual([
      ["Bea", 2, 2, false],
      ["Cy", 0, 3, false],
      ["Ada", 2, 4, true],
    ]);
  });

  test("has the mode's own figures, and the next match gets another id", async () => {
    const { room, players, id } = await match("gems", ["Ada", "Bea"]);
    players[1].loot = 4;
    await testbed.run(60);
    room.command({ type: "end" });
    const result = await served(id);
    expect(result).toMatchObject({ reason: "stopped", scores: [0, 4], best: 0 });
    expect(lines(result, "name", "figures")).toEqual([
      ["Bea", { gems: 4 }],
      ["Ada", { gems: 0 }],
    ]);
    room.command({ type: "start" });
    expect([room.state.matchId, room.state.result]).toEqual(["", ""]);
    await testbed.until(() => room.state.matchId);
    expect(room.state.matchId).not.toBe(id);
  });

  test("has no best player if nobody won or did anything", async () => {
    const { room, id } = await match("gems", ["Ada", "Bea"]);
    room.command({ type: "end" });
    expect(await served(id)).toMatchObject({ scores: [0, 0], best: -1 });
  });

  test("is kept when the last person leaves, or is out and starts again", async () => {
    const left = await match("gems", ["Ada"], { bots: undefined });
    await leaves(left.room, left.people[0]);
    await testbed.until(() => left.room.controller.world.phase === "waiting");
    const result = await served(left.id);
    expect(result).toMatchObject({ reason: "abandoned", winner: -1 });
    expect(result.players).toHaveLength(6);
    expect(result.players).toContainEqual(expect.objectContaining({ name: "Ada", left: true }));

    const out = await match("showdown", ["Ada"], { bots: 2, hold: false });
    await fell(out.players[0]);
    out.people[0].send("command", { type: "again" });
    await testbed.until(() => out.room.state.matchId !== out.id);
    expect((await served(out.id)).players[2]).toMatchObject({ name: "Ada", place: 3, left: false });
  });

  test("is not kept for training, or for bots alone", async () => {
    const training = await match("training", ["Ada"]);
    const room = await testbed.createRoom({ mode: "duel", hold: true });
    await visit(room, { spectate: true });
    room.command({ type: "start" });
    for (const each of [training.room, room]) {
      each.command({ type: "end" });
      expect((await get(JSON.parse(each.state.result).id)).status).toBe(404);
    }
  });
});
