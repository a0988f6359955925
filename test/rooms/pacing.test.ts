import { describe, expect, test } from "vitest";
import { InputPacer } from "../../src/rooms/input/input-pacer.ts";
import type { QueuedInput } from "../../src/colyseus/connection/input-queue.ts";
import { TickScheduler } from "../../src/rooms/tick-scheduler.ts";
import { idleInput, type Input } from "../../src/sim/input.ts";

/** `arrivals` is how many inputs arrive before each tick. Each arrives 4 ms early. */
function pace(arrivals: number[], queueTarget = 1) {
  const waiting: QueuedInput[] = [];
  let sent = 0;
  const pacer = new InputPacer({
    get size() {
      return waiting.length;
    },
    get ackSeq() {
      return sent - waiting.length;
    },
    next: () => waiting.shift(),
  });
  let dropped = 0;
  const ran = arrivals.map((count, tick) => {
    for (let index = 0; index < count; index++, sent++)
      waiting.push({ input: idleInput(), queueTarget, arrivedMs: tick * 30 - 4 });
    const toRun: Input[] = [];
    dropped += pacer.take(toRun, tick * 30);
    return toRun.length;
  });
  return { ran: ran.join(""), dropped, waiting: waiting.length, slackMs: pacer.slackMs };
}
const times = (count: number, value: number) => Array.from({ length: count }, () => value);

describe("the pacer", () => {
  test("runs one input a tick, and says how early they came", () => {
    expect(pace([1, 1, 1, 1])).toEqual({ ran: "1111", dropped: 0, waiting: 0, slackMs: 4 });
  });

  test("invents no input, and says how late the next one was", () => {
    expect(pace([1, 0, 0, 1])).toMatchObject({ ran: "1001", slackMs: -56 });
  });

  test("catches up after a hiccup without dropping any", () => {
    expect(pace([1, 0, 0, 0, 0, 5, 1, 1, 1, 1])).toMatchObject({ ran: "1000022211", dropped: 0, waiting: 1 });
  });

  test("leaves a queue alone while it is within its target", () => {
    expect(pace([0, 0, 0, 4, 1, 1], 3)).toMatchObject({ ran: "000111", waiting: 3 });
  });

  test("gives a flood no more than the steps it banked", () => {
    expect(pace(times(5, 10)).ran).toBe("11111");
    expect(pace([...times(40, 0), ...times(12, 10)]).ran.slice(40)).toBe("222222222211");
  });

  test("drops the backlog that the bank cannot pay for, so it is never lasting lag", () => {
    expect(pace([...times(30, 0), 31, ...times(12, 1)])).toMatchObject({ dropped: 19, waiting: 1 });
  });
});

describe("the scheduler", () => {
  test("holds 33.3 ticks a second when every timer is late", () => {
    let nowMs = 1234.5;
    const scheduler = new TickScheduler(nowMs);
    for (let tick = 0; tick < 2000; tick++)
      scheduler.beat((nowMs += scheduler.untilNextMs(nowMs) + (tick % 7)));
    expect(Math.abs(nowMs - 1234.5 - 60_000)).toBeLessThan(40);
  });

  test("catches up on a short stall, and lets a long one go", () => {
    const hurriedTicks = (stallMs: number) => {
      const scheduler = new TickScheduler(0);
      const nowMs = scheduler.dueMs + 30 + stallMs;
      let ticks = 0;
      for (scheduler.beat(nowMs); scheduler.untilNextMs(nowMs) === 1; ticks++) scheduler.beat(nowMs);
      return ticks;
    };
    expect([hurriedTicks(100), hurriedTicks(5000)]).toEqual([3, 0]);
  });
});
