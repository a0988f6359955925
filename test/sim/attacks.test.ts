import { describe, expect, test } from "vitest";
import { projectile } from "../../src/sim/attacks/projectile.ts";
import { knockout } from "../../src/sim/modes/knockout.ts";
import { arena, place, play } from "./arena.ts";
import {
  BOMB,
  BULLET,
  BURST,
  DART,
  DASH,
  FAN,
  fighter,
  FIRE,
  FIRE_LEFT,
  FIRE_RIGHT,
  KILLING_RAY,
  PIERCING_RAY,
  RAY,
  SWING,
} from "./fighters.ts";

/** One pull of the trigger on tick 1, and the 90 ticks after it. Gives each hit as [tick, seat]. */
function hitsOf(picture, attack, input: object = FIRE_RIGHT) {
  const { world } = arena(picture, { characters: fighter(attack) });
  return [...play(world, 1, input), ...play(world, 90)].map(({ tick, to }) => [tick, to]);
}

describe("a projectile", () => {
  // From the muzzle at 256 to 343 short of 2,048 is 1,449 units: 8.6 ticks at 169.
  test("hits the first enemy when it has flown there", () => {
    expect(hitsOf("0...1.2", BULLET)).toEqual([[10, 1]]);
  });

  test("ends at its range", () => {
    expect(hitsOf("0.......1.", BULLET)).toEqual([[22, 1]]);
    expect(hitsOf("0........1", BULLET)).toEqual([]);
  });

  test("of a burst leaves every third step", () => {
    expect(hitsOf("0...1", BURST).map(([tick]) => tick)).toEqual([10, 13, 16]);
  });

  test("of a fan drifts one tile sideways in two", () => {
    const seats = hitsOf("....1 ..... 0...2 ..... ....3", FAN).map(([, seat]) => seat);
    expect(seats).toEqual([2, 1, 3]);
  });

  test("hits someone who is touching the shooter", () => {
    const { world, players } = arena("01", { characters: fighter() });
    players[1].x = 256 + 430;
    expect(play(world, 2, FIRE_RIGHT)).toMatchObject([{ tick: 1, to: 1 }]);
  });

  test("cannot skip a player, however fast it is", () => {
    const fast = projectile({ perSecond: 2, rangeTiles: 8, damage: 10, tilesPerSecond: 1000 });
    expect(hitsOf("0...1....", fast)).toEqual([[2, 1]]);
  });

  // On tick 2 the bullet goes from x = 512 to 2,048 along y = 1,280, and the runner goes 1,000 units down.
  test.each([
    ["crosses its line just as it passes", 1280, 780, 90],
    ["arrives on its line after it has passed", 700, 280, 100],
    ["has left its line before it comes", 1900, 1280, 100],
  ])("is swept against a runner who %s", (_name, x, y, hp) => {
    const attack = projectile({ perSecond: 2, rangeTiles: 8, damage: 10, tilesPerSecond: 100 });
    const { world, players } = arena("....1 ..... 0.... ..... .....", { characters: fighter(attack) });
    place(world, players[1], x / 512, y / 512);
    play(world, 1, FIRE_RIGHT);
    players[1].y += 1000;
    play(world, 3);
    expect(players[1].hp).toBe(hp);
  });
});

describe("a ray", () => {
  test("hits the nearest enemy at once", () => expect(hitsOf("0..2..1", RAY)).toEqual([[1, 2]]));

  test("that pierces hits everyone up to a wall", () => {
    expect(hitsOf("0.1.2#3", PIERCING_RAY).map(([, seat]) => seat)).toEqual([1, 2]);
  });

  test("ends at its range", () => expect(hitsOf("0.......12", PIERCING_RAY)).toEqual([[1, 1]]));
});

describe("a lob", () => {
  test("lands on the aim point over a wall after 20 ticks, and hurts within its radius", () => {
    expect(hitsOf("0#.123", BOMB, { fire: true, aimX: 3 * 512 })).toEqual([
      [21, 1],
      [21, 2],
    ]);
  });

  test("falls short of an aim beyond its range", () => {
    expect(hitsOf("0.......1...2", BOMB, { fire: true, aimX: 12 * 512 })).toEqual([[21, 1]]);
  });

  test("that burns hurts every half second for its two seconds, and never its thrower", () => {
    expect(hitsOf("01", FIRE)).toEqual([21, 38, 55, 72].map((tick) => [tick, 1]));
  });
});

test("a swing hits everyone within 60° of the aim and within reach", () => {
  expect(hitsOf(".41.. 50.23 ..6..", SWING).map(([, seat]) => seat)).toEqual([1, 6, 2]);
});

test("a dash covers 11 steps of 184 units whatever is held, and fills the ammo", () => {
  const { world, players } = arena("0.....", { characters: fighter(RAY, { special: DASH, fullCharge: 0 }) });
  players[0].ammo = 0;
  play(world, 1, { special: true, aimX: 1 });
  play(world, 11, { moveX: -127 });
  play(world, 5);
  expect(players[0]).toMatchObject({ x: 256 + 2024, ammo: 3 });
});

test.each([
  ["behind its victim", "..... 0..1. .....", 1792 + 470, 768],
  ["behind its victim across water", "..~.. 0.~1. .....", 1792 + 470, 768],
  ["beside a victim with a wall behind", "..... 0..1# .....", 1792, 768 + 470],
  ["in front of a victim in a dead end", "##### 0..1# #####", 1792 - 470, 768],
  ["nowhere if the victim is on an island", "..~~~ 0.~1~ ..~~~", 256, 768],
])("a dart puts its thrower %s", (_name, picture, x, y) => {
  const { world, players } = arena(picture, { characters: fighter(DART) });
  play(world, 12, FIRE_RIGHT);
  expect(players).toMatchObject([{ x, y }, { hp: 90 }]);
});

test("a dart does not cross a diagonal join that its victim is pressed into", () => {
  const { world, players } = arena("0..#. ..1#. ###.. .....", { characters: fighter(DART) });
  place(world, players[0], 1.5, 0.5);
  play(world, 5, {}, { moveX: 127, moveY: 127 });
  play(world, 12, { fire: true, aimX: 1, aimY: 1 });
  expect(players).toMatchObject([
    { x: 1321 - 332, y: 809 - 332 },
    { x: 1321, y: 809, hp: 90 },
  ]);
});

test.each([BULLET, RAY, PIERCING_RAY, SWING, BOMB])("a $shape passes a teammate by", (attack) => {
  const setup = { mode: knockout, teams: [0, 0, 1], characters: fighter(attack) };
  const { world, players } = arena("012 ### SSS", setup);
  play(world, 1, { fire: true, aimX: 768 });
  play(world, 30);
  expect(players.map(({ hp }) => hp)).toEqual([100, 100, 90]);
});

test("the special is charged by the attack's hits alone, and spent whole", () => {
  const { world, players } = arena("0.1", { characters: fighter(RAY, { ammo: 9 }) });
  expect(play(world, 1, { special: true, aimX: 1 })).toEqual([]);
  play(world, 17, FIRE_LEFT);
  expect(players[0].charge).toBe(0);
  play(world, 17, FIRE_RIGHT);
  expect(players[0].charge).toBe(10);
  play(world, 35, FIRE_RIGHT);
  expect(players[0].charge).toBe(30);
  play(world, 1, { special: true, aimX: 1 });
  expect(players).toMatchObject([{ charge: 0, ammo: 5 }, { hp: 50 }]);
});

test("a player turns to face an attack, and an aim at their feet keeps that way", () => {
  const { world, players } = arena("1.0", { characters: fighter(RAY) });
  play(world, 17, FIRE_LEFT);
  play(world, 1, { fire: true });
  expect(players).toMatchObject([{ faceX: -512, faceY: 0 }, { hp: 80 }]);
});

describe("health", () => {
  test("returns after 3 s of calm, a twelfth every half second, up to full", () => {
    const { world, players } = arena("0.1", { characters: fighter(RAY) });
    play(world, 1, FIRE_RIGHT);
    const after = (ticks) => (play(world, ticks), players[1].hp);
    expect([after(99), after(1), after(16), after(1)]).toEqual([90, 99, 99, 100]);
  });

  test("does not return to someone who keeps attacking", () => {
    const { world, players } = arena("0.1", { characters: fighter(RAY) });
    play(world, 1, FIRE_RIGHT);
    play(world, 300, {}, FIRE_RIGHT);
    expect(players[1].hp).toBe(90);
  });
});

describe("after a respawn", () => {
  function respawned() {
    const { world, players } = arena("0.1", { characters: fighter(KILLING_RAY) });
    play(world, 1, FIRE_RIGHT);
    play(world, 66, {}, { moveX: -127, ...FIRE_LEFT });
    expect(players).toMatchObject([{ hp: 100 }, { hp: 0, x: 1280, deaths: 1 }]);
    play(world, 1);
    expect(players[1]).toMatchObject({ hp: 100, ammo: 3, x: 1280 });
    return { world, players };
  }

  test.each([
    [66, 100],
    [67, 0],
  ])("a shot %i ticks later leaves %i health", (ticks, hp) => {
    const { world, players } = respawned();
    play(world, ticks - 1);
    play(world, 1, FIRE_RIGHT);
    expect(players[1].hp).toBe(hp);
  });

  test("attacking drops the shield", () => {
    const { world, players } = respawned();
    play(world, 1, FIRE_RIGHT, FIRE_RIGHT);
    expect(players[1].hp).toBe(0);
  });
});
