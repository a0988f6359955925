import { expect, onTestFinished, test } from "vitest";
import { spawnServer } from "../support/server.ts";
import { ask, play, serve, startPosting, until } from "./visitors.ts";

test("a request that is never finished is cut off", async () => {
  expect(await startPosting(await serve(), "/api/rooms", "{", { "content-length": 100 })).toBe(408);
});

test("a load test on this machine fits the defaults: 2,000 seats in 500 rooms", async () => {
  const server = await spawnServer();
  onTestFinished(server.close);
  for (let room = 0; room < 500; room++) {
    const { roomId } = (await ask(server, "/api/rooms", {})).json;
    for (let seat = 0; seat < 4; seat++)
      expect((await ask(server, `/matchmake/joinById/${roomId}`, {})).status).toBe(200);
  }
});

test("one address holds a school: 150 pupils, in pairs or each with a room of their own", async () => {
  const server = await serve();
  const [school, another] = ["203.0.113.1", "203.0.113.2"].map((address) => ({ "x-forwarded-for": address }));
  const everyPupil = <T>(act: () => Promise<T>) => Promise.all(Array.from({ length: 150 }, act));
  const pupils = await everyPupil(() => play(server, { mode: "duel" }, school));
  expect(pupils.map((pupil) => pupil.closeCode)).toEqual(Array(150).fill(0));
  await Promise.all(pupils.map((pupil) => pupil.leave()));
  await until(async () => expect((await ask(server, "/api/rooms", {})).status).toBe(200));
  const answers = await everyPupil(() => ask(server, "/api/rooms", {}, another));
  expect(answers.map(({ status }) => status)).toEqual(Array(150).fill(200));
});

test("a log that nobody reads stalls nothing", async () => {
  const server = await spawnServer({ MAX_ROOMS: "5000" });
  onTestFinished(() => (server.child.stderr.resume(), server.close()));
  server.child.stderr.pause();
  for (let room = 0; room < 3000; room++) expect((await ask(server, "/api/rooms", {})).status).toBe(200);
}, 120_000);
