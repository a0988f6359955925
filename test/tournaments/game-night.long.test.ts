import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { CloseCode } from "@colyseus/sdk";
import { expect, onTestFinished, test } from "vitest";
import { createMapsFolder } from "../../scripts/maps-folder.ts";
import type { ServedTournament } from "../../src/wire/tournament.ts";
import { startProcess, startRedis } from "../server/cluster.ts";
import { needs } from "../support/programs.ts";
import { freePort, spawnServer } from "../support/server.ts";
import { type Cup, type Entrant, eventually, organise, YARD } from "./entrant.ts";

const SETTINGS = { map: "yard", forfeitSeconds: 5 };
const names = (count: number) =>
  Array.from({ length: count }, (_, at) => `P${String(at + 1).padStart(2, "0")}`);
const decided = ({ pairings }: ServedTournament) => pairings.filter(({ winner }) => winner !== null);

function folders() {
  const env = {
    DATA_DIR: mkdtempSync(join(tmpdir(), "tickfire-")),
    MAPS_DIR: createMapsFolder({ yard: YARD }),
  };
  onTestFinished(() =>
    Object.values(env).forEach((folder) => rmSync(folder, { recursive: true, force: true })),
  );
  return env;
}

/** The name that sorts first wins. The other walks out once play begins, or stands and is shot. */
function playByName(entrants: Entrant[], plan: { losers: "leave" | "wait" | "fall" }) {
  for (const entrant of entrants) {
    entrant.comesBack = true;
    entrant.onState = (room) => {
      if (entrant.phase !== "playing") return;
      const { roster, players } = room.state;
      const rivalId = [...roster.keys()].find((id) => id !== room.sessionId);
      const isLoser = roster.get(rivalId)?.name < entrant.name;
      if (isLoser && plan.losers === "leave" && room.state.matchId) return void room.leave();
      const [self, rival] = [players?.get(room.sessionId), players?.get(rivalId)];
      if (isLoser || plan.losers !== "fall" || !self || !rival) return;
      const input = room.input();
      Object.assign(input.data, { aimX: rival.x - self.x, aimY: rival.y - self.y, fire: true });
      input.send();
    };
  }
}

/** Cuts each socket in the middle of its match. Its entrant opens the link again, and must get their own seat. */
async function dropAndReturn(entrants: Entrant[]) {
  await Promise.all(
    entrants.map(async (entrant) => {
      await eventually(() => entrant.phase).toBe("playing");
      const { roomId, sessionId, state, connection } = entrant.room;
      const { matchId } = state;
      const { seat } = state.roster.get(sessionId);
      connection.close(CloseCode.MAY_TRY_RECONNECT);
      await eventually(() => entrant.room.sessionId !== sessionId && entrant.phase).toBe("playing");
      const { room } = entrant;
      expect([room.roomId, room.state.matchId, room.state.roster.get(room.sessionId).seat]).toEqual([
        roomId,
        matchId,
        seat,
      ]);
    }),
  );
}

/** Plays round 1, with drops and a no-show, and stops with round 2 under way. */
async function playIntoRoundTwo(cup: Cup, count: number) {
  const entrants = await cup.enter(...names(count));
  const plan = { losers: "wait" as "leave" | "wait" | "fall" };
  playByName(entrants, plan);
  for (const entrant of entrants) entrant.followsMoves = false;
  await cup.order("start");
  const { pairings, teams } = await cup.order("pause");
  const firstRound = pairings.filter(({ round, winner }) => round === 1 && winner === null);
  const pairs = firstRound.map(({ sides }) => sides.map((team) => entrants[teams[team!][0] - 1]));
  const noShow = pairs[0].toSorted((a, b) => a.name.localeCompare(b.name))[1];
  for (const entrant of entrants) entrant.followsMoves = entrant !== noShow;
  await cup.order("resume");

  await dropAndReturn([pairs[1][0], pairs[2][1]]);
  await eventually(async () => (await cup.read()).pairings[firstRound[0].id].decidedBy).toBe("forfeit");
  await cup.order("pause");
  plan.losers = "leave";
  await eventually(async () => (await cup.read()).round).toBe(2);
  plan.losers = "wait";
  await cup.order("resume");
  await eventually(
    async () => (await cup.read()).pairings.filter(({ live }) => live?.phase === "playing").length,
  ).toBe(4);
  return { plan, before: await cup.read() };
}

async function expectChampion(cup: Cup, before: ServedTournament, count: number) {
  await eventually(async () => (await cup.read()).champion).toBe("P01");
  const after = await cup.read();
  expect(after.roomId).toBe(cup.roomId);
  expect(decided(after).slice(0, 8)).toEqual(decided(before));
  const matches = after.pairings.flatMap((pairing) => pairing.matches);
  expect(matches).toHaveLength(count - 2);
  expect(after.pairings.filter(({ decidedBy }) => decidedBy === "bye")).toHaveLength(16 - count);
  for (const { sides, winner } of after.pairings) {
    const ids = sides.flatMap((team) => (team === null ? [] : after.teams[team]));
    expect(after.teams[winner!]).toEqual([Math.min(...ids)]);
  }
  for (const { matchId } of matches)
    await eventually(
      async () => (await fetch(`${cup.server.url}/api/matches/${matchId}/replay`)).status,
    ).toBe(200);
  return after;
}

test("plays 16 entrants to a champion through drops, a no-show and a killed server", async () => {
  const env = { ...folders(), PORT: `${await freePort()}`, MAX_REPLAY_MB: "0" };
  let server = await spawnServer(env);
  onTestFinished(() => server.close());
  const cup = await organise(server, SETTINGS);
  const { plan, before } = await playIntoRoundTwo(cup, 16);

  await server.close();
  plan.losers = "leave";
  server = await spawnServer(env);
  await eventually(async () => (await cup.read()).round).toBe(4);
  plan.losers = "fall";
  const { pairings } = await expectChampion(cup, before, 16);
  expect(pairings[14].matches[0].scores.toSorted((a, b) => a - b)).toEqual([0, 2]);
}, 150_000);

test("counts a match that ends while its server shuts down", async () => {
  const env = { ...folders(), PORT: `${await freePort()}` };
  let server = await spawnServer(env);
  onTestFinished(() => server.close());
  const cup = await organise(server, SETTINGS);
  const [winner, loser] = await cup.enter(...names(2));
  await cup.order("start");
  await eventually(async () => (await cup.read()).pairings[0].live?.phase).toBe("playing");
  server.child.kill("SIGTERM");
  await eventually(async () => (await cup.read()).pairings[0].live).toBeNull();
  await loser.room.leave();
  await server.exited;

  server = await spawnServer(env);
  await eventually(async () => (await cup.read()).champion).toBe(winner.name);
}, 60_000);

needs("redis")("two processes on Redis", () => {
  test("plays 13 entrants, and kills the one that runs the bracket", async () => {
    const [redis, env] = [await startRedis(), folders()];
    const [first, second] = await Promise.all([startProcess(redis, env), startProcess(redis, env)]);
    const cup = await organise(first, SETTINGS);
    cup.server = second;
    const { plan, before } = await playIntoRoundTwo(cup, 13);
    const takeovers = () => second.output.stderr.match(/running a tournament/g)?.length ?? 0;
    expect(takeovers()).toBe(0);
    await expect(cup.order("correct", { pairing: 0, winner: 0 })).rejects.toThrow(
      "409: That pairing does not have two sides",
    );

    await first.close();
    await eventually(takeovers).toBe(1);
    const liveRooms = ({ pairings }: ServedTournament) =>
      pairings.flatMap(({ live }) => (live?.phase === "playing" ? live.roomId : []));
    const hasSurvived = (roomId: string) => second.output.stderr.includes(`"roomId":"${roomId}","mode"`);
    const survivors = liveRooms(before).filter(hasSurvived);
    expect(survivors.length, "the matches were spread over both").toBeOneOf([1, 2, 3]);
    await eventually(async () => liveRooms(await cup.read())).toEqual(expect.arrayContaining(survivors));
    plan.losers = "leave";
    await expectChampion(cup, before, 13);
    expect(takeovers()).toBe(1);
  }, 150_000);
});
