import { describe, expect, test } from "vitest";
import type { GameRoom } from "../../src/rooms/game-room.ts";
import { seconds } from "../../src/sim/units.ts";
import { command, memberOf, settled, testbed, useTestbed, visit } from "./testbed.ts";

useTestbed();

const held = (mode = "duel") => testbed.createRoom({ mode, hold: true, bots: 0 });
const teamsIn = (room: GameRoom) => room.summary().members.map(({ name, team }) => `${name}${team}`);
const move = async (from: GameRoom, sessionId: string | undefined, to: GameRoom, team?: number) =>
  from.transfer({ sessionId: sessionId!, toRoomId: to.roomId, team });

/** A stock client that hears of moves and follows none. */
async function stubborn(room: GameRoom) {
  const client = Object.assign(await visit(room), { moves: [] as unknown[] });
  client.onMessage("move", (seat) => client.moves.push(seat));
  return client;
}

describe("a held room", () => {
  test("outlasts its people for twelve hours, or until it is closed", async () => {
    const [room, other] = [await held(), await held()];
    (await testbed.join(room)).session.leave();
    await testbed.until(() => room.isVacant);
    room.controller.world.tick += seconds(11 * 3600);
    await testbed.run(1000);
    expect(testbed.server.rooms.size).toBe(2);
    room.controller.world.tick += seconds(3600);
    await testbed.until(() => testbed.server.rooms.size === 1);
    other.close();
    await testbed.until(() => testbed.server.rooms.size === 0);
  });

  test("is closed to quick play, and does not start while it is empty", async () => {
    const room = await testbed.createRoom({ mode: "duel", hold: true });
    expect(room.summary()).toMatchObject({ held: true, open: false });
    expect(() => room.command({ type: "start" })).toThrow("Nobody is in this room");
    expect(room.controller.world.phase).toBe("waiting");
  });

  test("keeps the organiser's teams, even for someone who leaves and asks for another", async () => {
    const room = await held("gems");
    const who = { name: "A", playerKey: "a".repeat(16) };
    const actor = await testbed.join(room, who);
    room.command({ type: "team", team: 1, sessionId: actor.session.sessionId });
    await expect(command(actor, { type: "team", team: 0 })).rejects.toThrow("organiser");
    actor.session.leave();
    await testbed.until(() => room.isVacant);
    expect(memberOf(await testbed.join(room, { ...who, team: 0 })).player!.team).toBe(1);
  });
});

describe("a move", () => {
  test("to a team that is full, or promised, or not there, is refused", async () => {
    const [from, to] = [await held("gems"), await held()];
    const [first, second] = [await stubborn(from), await stubborn(from)];
    await move(from, first.sessionId, to, 0);
    await expect(move(from, second.sessionId, to, 0)).rejects.toThrow("That team is full.");
    await expect(move(from, second.sessionId, to, 2)).rejects.toThrow("no such team");
    await testbed.join(to, { name: "Link", team: 0 });
    expect(teamsIn(to)).toEqual(["Link1"]);
    await testbed.run(16_000);
    await expect(move(from, second.sessionId, to, 1)).rejects.toThrow("That team is full.");
    expect(second.moves).toEqual([]);
  });

  test("leaves a spectator a spectator, and the emptied room open", async () => {
    const [from, to] = [await held(), await held()];
    const watcher = await testbed.join(from, { spectate: true });
    await move(from, watcher.session.sessionId, to, 0);
    await testbed.until(() => from.isVacant && watcher.session.roomId === to.roomId);
    await testbed.run(1000);
    expect(to.summary().members).toMatchObject([{ spectator: true, team: -1 }]);
    expect(testbed.server.rooms.size).toBe(2);
  });

  test("is sent once however often it is asked for, and is reported if it is ignored", async () => {
    const [from, to, elsewhere] = [await held(), await held(), await held()];
    const client = await stubborn(from);
    const progress = () => from.summary().members[0].move;
    await settled(Promise.all([1, 2, 3].map(() => move(from, client.sessionId, to, 1))));
    await expect(move(from, client.sessionId, elsewhere)).rejects.toThrow("being moved already");
    expect(progress()).toEqual({ toRoomId: to.roomId, status: "told" });
    await testbed.run(16_000);
    expect([client.moves.length, progress()?.status]).toEqual([1, "ignored"]);
    await move(from, client.sessionId, to, 1);
    await testbed.until(() => client.moves.length === 2);
  });
});
