import { describe, expect, test } from "vitest";
import { InputClock } from "../../client/net/prediction/input-clock.ts";
import { NetworkSimulator } from "../../client/net/connection/network-simulator.ts";
import { DelayEstimator } from "../../client/net/delay-estimator.ts";
import { InterpolationClock } from "../../client/net/interpolation/interpolation-clock.ts";

const steady = (ms: number, count: number) => Array.from({ length: count }, () => ms);
/** What a stall held back: each packet has waited a tick less than the last. */
const backlog = (fromMs: number, toMs: number) =>
  Array.from({ length: (fromMs - toMs) / 30 }, (_, index) => fromMs - 30 * index);

function transitOf(...samples: number[][]) {
  const delay = new DelayEstimator(64);
  for (const sample of samples.flat()) delay.add(sample);
  return delay;
}

describe("delay times", () => {
  test("follow jitter", () => {
    const delay = transitOf(steady(50, 64), [40, 60, 40, 60]);
    expect(delay).toMatchObject({ meanMs: 50, spreadMs: 20, slowestMs: 60 });
    expect(delay.safeMs).toBeGreaterThan(60);
    expect(delay.safeMs).toBeLessThan(70);
  });

  test.each([
    ["all at once", [steady(50, 20), backlog(2000, 50)]],
    [
      "in spurts, as TCP sends it",
      [steady(50, 20), backlog(2000, 1700), backlog(1750, 1000), backlog(1060, 70)],
    ],
    ["as the very first packets", [backlog(2000, 1100), backlog(1160, 50)]],
  ])("leave out a backlog that arrives %s", (_, samples) => {
    expect(transitOf(...samples, steady(50, 6)).slowestMs).toBe(50);
  });

  test("take in lag that stays, and let it go once it has gone", () => {
    expect(transitOf(steady(50, 20), steady(300, 4)).slowestMs).toBe(300);
    expect(transitOf(steady(300, 20), steady(50, 64)).slowestMs).toBe(50);
  });
});

describe("the view clock", () => {
  /** Gives the tick drawn on each 10 ms frame. */
  function draw(seconds: number, arrivalMs: (sentMs: number) => number) {
    const clock = new InterpolationClock();
    const drawn: number[] = [];
    let tick = 0;
    for (let nowMs = arrivalMs(0); nowMs <= seconds * 1000; nowMs += 10) {
      while (arrivalMs(tick * 30) <= nowMs) clock.onPatch(tick++, nowMs);
      clock.advance(nowMs, 10);
      expect(clock.tick).toBeLessThan(tick);
      drawn.push(clock.tick);
    }
    return {
      behindMs: seconds * 1000 - clock.tick * 30,
      speeds: drawn.slice(1).map((at, i) => 3 * (at - drawn[i])),
    };
  }

  test("is back in time as soon as a long stall is over", () => {
    const { behindMs } = draw(7.05, (sentMs) => (sentMs > 4000 && sentMs < 6950 ? 7000 : sentMs + 50));
    expect(behindMs).toBeLessThan(50 + 40);
  });

  test("follows lag that is added, and never runs backwards", () => {
    const { behindMs, speeds } = draw(7, (sentMs) => sentMs + (sentMs > 2000 ? 200 : 50));
    expect(behindMs).toBeGreaterThan(200 + 30);
    expect(behindMs).toBeLessThan(200 + 40);
    expect(Math.min(...speeds)).toBeGreaterThanOrEqual(0);
  });

  test("follows lag that is removed, with no jump", () => {
    const { behindMs, speeds } = draw(9, (sentMs) => sentMs + (sentMs > 2000 ? 50 : 200));
    expect(behindMs).toBeLessThan(50 + 40);
    expect(Math.max(...speeds.slice(20))).toBeLessThan(1.11);
  });
});

describe("the input clock", () => {
  const stepsBy = (clock: InputClock, nowMs: number) => {
    const due = [];
    for (let ms = clock.takeStep(nowMs); ms !== undefined; ms = clock.takeStep(nowMs)) due.push(ms);
    return due;
  };

  test("makes a step every 30 ms, and no more than the bank can pay for after a long frame", () => {
    const clock = new InputClock();
    clock.restart(1000);
    expect(stepsBy(clock, 1100)).toEqual([1000, 1030, 1060, 1090]);
    expect(clock.fraction(1105)).toBe(0.5);
    expect(stepsBy(clock, 2000)).toHaveLength(11);
  });

  test.each([
    ["stretches its steps when inputs arrive early", 25, 33],
    ["squeezes them when inputs only just arrive", 0, 24],
  ])("%s", (_, slackMs, stepMs) => {
    const clock = new InputClock();
    // Input n is due at 30n ms and runs on tick n + 3.
    for (let n = 0; n < 20; n++)
      clock.onPatch(n + 3, slackMs + (n % 2) * (slackMs ? 1 : 20), [{ dueMs: 30 * n, sentMs: 30 * n }], 0);
    clock.restart(600);
    clock.steer(23);
    expect(stepsBy(clock, 633)).toEqual([600, 600 + stepMs]);
  });
});

test("a link goes on delivering after a receiver has thrown", () => {
  const received: number[] = [];
  const carry = new NetworkSimulator().stream("down");
  const receive = (frame: number) => () => {
    if (received.push(frame) === 1) throw new Error("once");
  };
  expect(() => carry(1, receive(1))).toThrow("once");
  carry(1, receive(2));
  expect(received).toEqual([1, 2]);
});
