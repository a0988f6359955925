import { connect } from "node:net";
import { Readable } from "node:stream";
import { setImmediate as nextPass } from "node:timers/promises";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { MAX_WAITING_MESSAGES } from "../../src/colyseus/connection/message-queue.ts";
import { readBurstsInTurns } from "../../src/server/admission/burst-reader.ts";
import { MAX_PIPELINED_REQUESTS } from "../../src/server/admission/limits.ts";
import { WorkQueue } from "../../src/server/admission/work-queue.ts";
import { Removal } from "../../src/wire/protocol.ts";
import { expectTicking, play, refusals, serve, until } from "./visitors.ts";

/** A queue on a clock that only work and `pass` move. */
function queueOnClock() {
  vi.useFakeTimers({ toFake: ["performance", "setTimeout", "clearTimeout"] });
  onTestFinished(() => void vi.useRealTimers());
  const queue = new WorkQueue(() => ({ share: 0.1, burstMs: 100 }));
  const done: string[] = [];
  const ask = async (sender: string, costMs: number) => {
    await queue.turn(sender);
    // A turn covers all that follows without I/O.
    await Promise.resolve();
    vi.advanceTimersByTime(costMs);
    done.push(sender);
  };
  const pass = async (ms: number) => {
    for (const endMs = performance.now() + ms; performance.now() < endMs; vi.advanceTimersByTime(1))
      await nextPass();
  };
  return { queue, done, ask, pass };
}

describe("the work queue", () => {
  test("holds a sender to its burst and its share by cost, however few requests that is", async () => {
    const { queue, done, ask, pass } = queueOnClock();
    for (let asked = 0; asked < 100; asked++) void ask("costly", 20);
    for (let asked = 0; asked < 200; asked++) void ask("cheap", 0);
    await pass(1010);
    // 100 ms at once and a tenth of a second pay for ten, and one more may begin while any is left.
    expect(done.filter((sender) => sender === "costly")).toHaveLength(11);
    expect(done.filter((sender) => sender === "cheap")).toHaveLength(200);
    expect([queue.isSpent("costly"), queue.isSpent("cheap")]).toEqual([true, false]);
  });

  test("lets the event loop run after 3 ms, and serves a newcomer before one who has used more", async () => {
    const { done, ask } = queueOnClock();
    for (let asked = 0; asked < 20; asked++) void ask("early", 1);
    await nextPass();
    expect(done).toHaveLength(3);
    await ask("late", 1);
    expect(done.indexOf("late")).toBe(3);
  });

  test("makes a sender wait for work that was done elsewhere", async () => {
    const { queue, done, ask, pass } = queueOnClock();
    queue.charge("heavy", 150);
    void ask("heavy", 0);
    await pass(490);
    expect(done).toEqual([]);
    await pass(20);
    expect(done).toEqual(["heavy"]);
  });
});

test("a socket's burst is read in turns and in order, and a few bytes at once", async () => {
  const socket = new Readable({ read() {} });
  const turns: (() => void)[] = [];
  readBurstsInTurns(socket, () => new Promise((resolve) => turns.push(resolve)));
  let read = "";
  socket.on("data", (chunk) => (read += chunk));
  await nextPass();
  for (const text of ["a", "b".repeat(1500), "c"]) socket.push(Buffer.from(text));
  for (const length of [1, 1025]) {
    await nextPass();
    expect(read).toHaveLength(length);
    turns.shift()!();
  }
  await nextPass();
  socket.push(Buffer.from("d"));
  await nextPass();
  expect([read, turns]).toEqual([`a${"b".repeat(1500)}cd`, []]);
});

test("a few pipelined requests are answered in order, and thousands are not even parsed", async () => {
  const server = await serve();
  const send = async (paths: string[]) => {
    const socket = connect(server.port, "127.0.0.1").on("error", () => {});
    const requests = paths.map((path) => `GET ${path} HTTP/1.1\r\nHost: a\r\n`);
    socket.write(`${requests.join("\r\n")}Connection: close\r\n\r\n`);
    let answers = "";
    socket.on("data", (chunk) => (answers += chunk));
    await new Promise((resolve) => socket.on("close", resolve));
    return answers.match(/(?<=HTTP\/1.1 )\d+/g) ?? [];
  };
  expect(await send(["/api/rooms", "/nothing", "/healthz"])).toEqual(["200", "404", "200"]);
  expect(await send(Array(MAX_PIPELINED_REQUESTS).fill("/healthz"))).toHaveLength(MAX_PIPELINED_REQUESTS);
  expect(await send(Array(1000).fill("/healthz"))).toEqual([]);
  expect(await refusals(server, "pipelining")).toBe(1);
});

test("a burst of commands is carried out, and a client that has too many waiting is removed", async () => {
  const player = await play(await serve(), { mode: "training" });
  const choose = (character: string) => player.send("command", { type: "character", character });
  for (let sent = 1; sent < MAX_WAITING_MESSAGES / 2; sent++) choose("lobber");
  choose("stalker");
  await until(() => expect(player.state.roster.get(player.sessionId).character).toBe("stalker"));
  await expectTicking(player);
  for (let sent = 0; sent < 3 * MAX_WAITING_MESSAGES; sent++) choose("lobber");
  await until(() => expect(player.closeCode).toBe(Removal.tooFast));
});
