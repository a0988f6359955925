import { describe, expect, test } from "vitest";
import { ACTIONS, actionOf, DEFAULT_BINDINGS, rebind } from "../../client/input/bindings.ts";
import { deflection, type Reading, STILL } from "../../client/input/device.ts";
import { toIntent } from "../../client/input/intent.ts";
import { CHARACTERS, findCharacter } from "../../src/sim/characters.ts";

const character = {
  ...CHARACTERS[0],
  attack: { ...CHARACTERS[0].attack, range: 4000 },
  special: { ...findCharacter("lobber")!.special, range: 6000 },
};
const self = { x: 1000, y: 1000, faceX: 0, faceY: -7, side: "self", hp: 100, member: { character } };

/** Open, but for a wall two tiles east and two south of the player. */
const map = { width: 50, height: 20, tiles: new Uint8Array(1000).fill(1, 153, 154) };

function aimOf(reading: Partial<Reading>, ...others: object[]) {
  const frame: any = { self: { player: self }, players: [self, ...others], map };
  const { aimX, aimY } = toIntent({ move: STILL, ...reading }, frame, (x, y) => ({ x: x * 10, y: y * 10 }));
  return [aimX, aimY];
}

describe("aim", () => {
  test("a cursor and a stick on the same spot give the same aim", () => {
    expect(aimOf({ cursor: { x: 300, y: 0 } })).toEqual([2000, -1000]);
    expect(aimOf({ stick: { x: 0.5, y: -0.25 } })).toEqual([2000, -1000]);
  });

  test("a stick spans the range of whichever attack it is lining up", () => {
    expect(aimOf({ stick: { x: 1, y: 0 }, aimsSpecial: true })).toEqual([6000, 0]);
    expect(aimOf({ stick: { x: 1, y: 0 }, special: true })).toEqual([6000, 0]);
  });

  test("a carrier's tap goes to the mode's objective, whoever is near", () => {
    const match = { phase: "playing", mode: { objectives: () => [{ x: 1500, y: 0 }] } };
    const players = [self, { x: 1000, y: 3000, side: "enemy", hp: 100 }];
    const frame: any = { self: { player: self, carrying: {} }, players, map, match };
    expect(toIntent({ move: STILL, fire: true }, frame, () => self)).toMatchObject({
      aimX: 500,
      aimY: -1000,
    });
  });

  test("with neither, it is the nearest living enemy", () => {
    const others = [
      { x: 1100, y: 1000, side: "friend", hp: 100 },
      { x: 1200, y: 1000, side: "enemy", hp: 0 },
      { x: 4000, y: 1000, side: "enemy", hp: 100 },
      { x: 1000, y: 3000, side: "enemy", hp: 100 },
    ];
    expect(aimOf({ fire: true }, ...others)).toEqual([0, 2000]);
  });

  test("an enemy in the open comes before a nearer one behind a wall, unless the attack flies over it", () => {
    const behind = { x: 2500, y: 2500, side: "enemy", hp: 100 };
    const open = { x: 4000, y: 1000, side: "enemy", hp: 100 };
    expect(aimOf({ fire: true }, behind, open)).toEqual([3000, 0]);
    expect(aimOf({ fire: true }, behind)).toEqual([1500, 1500]);
    expect(aimOf({ special: true }, behind, open)).toEqual([1500, 1500]);
  });

  test("with no enemy in sight, it is straight ahead", () => {
    expect(aimOf({ fire: true }, { x: 20_000, y: 1000, side: "enemy", hp: 100 })).toEqual([0, -4000]);
  });
});

test("a stick is still in its dead zone, grows from there, and stops at 1", () => {
  expect(deflection(0.1, -0.1, 0.2)).toBeUndefined();
  expect(deflection(0.6, 0, 0.2)!.x).toBeCloseTo(0.5);
  expect(deflection(3, 4, 0.2)).toEqual({ x: expect.closeTo(0.6), y: expect.closeTo(0.8) });
});

test("binding a key that is taken swaps the two", () => {
  const bindings = rebind(DEFAULT_BINDINGS, "fire", 0, "KeyR");
  expect([actionOf(bindings, "KeyR"), actionOf(bindings, "Mouse0")]).toEqual(["fire", "reload"]);
  const keys = ACTIONS.flatMap((action) => bindings[action]);
  expect(new Set(keys).size).toBe(keys.length);
});
