import { expect, test } from "vitest";
import type { Actor } from "../../loadtest/netlab/testbed.ts";
import { command, guest, roomById, sdk, settled, testbed, useTestbed } from "./testbed.ts";

useTestbed();

const roomOf = ({ session }: Actor) => roomById(session.roomId);
const seatOf = (actor: Actor) => roomOf(actor).controller.seating.find(actor.session.sessionId)!;
const teamsOf = (party: Actor[]) => [...new Set(party.map((actor) => seatOf(actor).player?.team))];
const stranger = () => settled(guest(sdk().joinOrCreate("game", { mode: "knockout" })));

async function lobbyOf(names: string, mode = "knockout") {
  const room = await testbed.createRoom({ lobby: true, private: true, mode });
  const party = [];
  for (const name of names) party.push(await testbed.join(room, { name, playerKey: name.repeat(16) }));
  for (const actor of party) actor.framesPerSecond = 10;
  return party;
}

async function travel(party: Actor[], type: "queue" | "regroup") {
  const from = party[0].session.roomId;
  await Promise.all([command(party[0], { type }), party[0].session.command({ type })]);
  await testbed.until(
    () => party.every(({ session }) => session.roomId !== from && session.status.is === "connected"),
    1000,
  );
  expect(new Set(party.map(roomOf)).size).toBe(1);
  return roomOf(party[0]);
}

test("a party joins strangers on a team of its own, stays on it, and goes back to a lobby together", async () => {
  const party = await lobbyOf("ABC");
  const strangers = [await stranger(), await stranger()];
  const room = await travel(party, "queue");
  expect(room.roomId).toBe(strangers[0].roomId);
  expect(party.map((actor) => seatOf(actor).playerKey?.[0])).toEqual(["A", "B", "C"]);
  const [team] = teamsOf(party);
  expect([0, 1].map((each) => room.controller.seating.peopleOn(each === 0 ? team! : 1 - team!))).toEqual([
    3, 2,
  ]);
  expect(teamsOf(party)).toEqual([team]);

  await testbed.until(() => room.state.phase === "playing");
  for (const each of strangers) await settled(each.leave());
  room.command({ type: "end" });
  for (const actor of party) await command(actor, { type: "again" });
  expect([room.state.phase, teamsOf(party)]).toEqual(["countdown", [team]]);

  await expect(command(party[1], { type: "regroup" })).rejects.toThrow("match is over");
  room.command({ type: "end" });
  const lobby = await travel(party, "regroup");
  expect([lobby.state.private, lobby.state.roster.size, lobby.state.host !== ""]).toEqual([true, 3, true]);
});

test("two parties meet, and a third gets another room though there are seats", async () => {
  const parties = [await lobbyOf("AB"), await lobbyOf("CD"), await lobbyOf("EF")];
  const rooms = [];
  for (const party of parties) rooms.push(await travel(party, "queue"));
  expect([rooms[1] === rooms[0], rooms[2] === rooms[0]]).toEqual([true, false]);
  expect(parties.map(teamsOf)).toEqual([[0], [1], [0]]);
});

test("a lobby is told why it cannot queue, and no client can name a party of its own", async () => {
  const refuses = (who: Actor, why: string) => expect(command(who, { type: "queue" })).rejects.toThrow(why);
  await refuses((await lobbyOf("ABCD"))[0], "up to 3");
  const duellists = await lobbyOf("AB", "duel");
  await refuses(duellists[0], "no team for a party");
  await refuses(duellists[1], "Only the host");
  const forger = await testbed.join(duellists[0].room, {
    spectate: true,
    party: { id: "x", size: 1 },
  } as never);
  await expect(command(forger, { type: "regroup" })).rejects.toThrow("did not come with a party");
});
