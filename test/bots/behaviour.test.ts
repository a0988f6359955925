import { describe, expect, test } from "vitest";
import { Bot } from "../../src/bots/bot.ts";
import { sightOf } from "../../src/bots/sight.ts";
import { type Character, CHARACTERS, findCharacter } from "../../src/sim/characters.ts";
import { hasClearShot } from "../../src/sim/terrain/collision.ts";
import type { Input } from "../../src/sim/input.ts";
import { CRATE, dropItem } from "../../src/sim/items.ts";
import { GEM, gems } from "../../src/sim/modes/gems.ts";
import { training } from "../../src/sim/modes/training.ts";
import { Weapon } from "../../src/sim/pawn.ts";
import { isInBush } from "../../src/sim/sight.ts";
import { type Point, seconds, tiles } from "../../src/sim/units.ts";
import type { World } from "../../src/sim/world.ts";
import type { Skill } from "../../src/wire/protocol.ts";
import { aimAt, arena, place, play } from "../sim/arena.ts";

const [gunner, marksman, lobber, stalker] = ["gunner", "marksman", "lobber", "stalker"].map((id) =>
  findCharacter(id)!,
);
const SEEDS = [1, 2, 3, 4, 5, 6];
const FIELD = `${"............... ".repeat(5)} ....0.....1.... ${"............... ".repeat(5)}`;

interface Script {
  skill?: Skill;
  seed?: number;
  /** The seats that bots play. Unset, the first. */
  seats?: number[];
  /** What everyone else does on each tick. */
  rest?: () => Partial<Input>;
  until?: () => boolean;
}

/** Gives the first bot's inputs. */
function run(
  world: World,
  forSeconds: number,
  { skill = "hard", seed = 1, seats = [0], rest, until }: Script = {},
) {
  const bots = new Map(seats.map((seat) => [seat, new Bot(skill, 10 * seed + seat)]));
  const inputs: Partial<Input>[] = [];
  while (inputs.length < seconds(forSeconds) && !until?.()) {
    const all = world.players.map(
      (player) => bots.get(player.id)?.think(sightOf(world, player)) ?? rest?.() ?? {},
    );
    inputs.push(all[seats[0]]);
    play(world, 1, ...all);
  }
  return inputs;
}

const at = (column: number, row: number): Point => ({ x: tiles(column + 0.5), y: tiles(row + 0.5) });
const tilesBetween = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y) / 512;
const sturdy = (character: Character): Character => ({ ...character, hp: 100_000 });
const unarmed = (character: Character): Character => ({
  ...character,
  attack: { ...character.attack, damage: 0 },
});
const sum = (values: number[]) => values.reduce((total, value) => total + value);

describe("walking", () => {
  test.for(["#", "~"])("it finds the way out of a dead end of %s", (sign) => {
    const picture = `
      .........
      .#####...
      ...0.#.1.
      .#####...
      .#.......`;
    const { world, players } = arena(picture.replaceAll("#", sign), { characters: stalker });
    run(world, 7, { until: () => players[1].deaths > 0 });
    expect(players[1].deaths).toBe(1);
  });

  test("it takes a way that is far longer than the screen", () => {
    const { world, players } = arena(`0${".".repeat(40)} ${"#".repeat(40)}. ${".".repeat(41)}`);
    world.map = { ...world.map, centre: at(0, 2) };
    run(world, 30, { until: () => tilesBetween(players[0], at(0, 2)) < 1.5 });
    expect(tilesBetween(players[0], at(0, 2))).toBeLessThan(1.5);
  });

  test("it walks round a crate without stopping", () => {
    const { world, players } = arena("....... 0...... .......");
    dropItem(world, CRATE, at(3, 1));
    dropItem(world, GEM, at(6, 1));
    run(world, 2.5);
    expect(players[0].loot).toBe(1);
  });

  test.for(SEEDS)("two friends who meet in a corridor both get through (seed %i)", (seed) => {
    const picture = `
      ...#####...
      ...0...1...
      ...#####...`;
    const { world, players } = arena(picture, { mode: { ...training, teamSize: 1 }, teams: [0, 0] });
    const goals = [at(9, 0), at(1, 2)];
    const bots = goals.map((_, seat) => new Bot("normal", 2 * seed + seat));
    const maps = goals.map((centre) => ({ ...world.map, centre }));
    const arrived = new Set<number>();
    while (arrived.size < 2 && world.tick < seconds(40)) {
      const inputs = bots.map((bot, seat) => {
        if (tilesBetween(players[seat], goals[seat]) < 1) arrived.add(seat);
        // With no room at all in the gas, each makes for the centre that it is shown.
        return bot.think({ ...sightOf(world, players[seat]), map: maps[seat], safeRadius: 0 });
      });
      play(world, 1, ...inputs);
    }
    expect(arrived.size).toBe(2);
  });

  test("it keeps out of the gas, and leaves an item that lies in it", () => {
    const mode = { ...training, gas: { startTicks: 0, endTicks: seconds(20) } };
    const { world, players } = arena(`${"............... ".repeat(13)} .0............. ...............`, {
      mode,
    });
    dropItem(world, GEM, at(0, 14));
    run(world, 16);
    expect(players[0]).toMatchObject({ foughtTick: -Infinity, loot: 0 });
  });
});

describe("fighting", () => {
  test.for(CHARACTERS)("as $id it charges its special and uses it", (character) => {
    const { world, players } = arena(FIELD, { characters: [character, sturdy(gunner)] });
    run(world, 20, { until: () => players[0].weapon === Weapon.special });
    expect(players[0].weapon).toBe(Weapon.special);
  });

  test.for([
    { character: marksman, least: 5, most: 8.5 },
    { character: stalker, least: 0.8, most: 2 },
  ])("as $character.id it keeps $least to $most tiles away", ({ character, least, most }) => {
    const { world, players } = arena(FIELD, {
      characters: [{ ...character, fullCharge: 1e6 }, sturdy(gunner)],
    });
    place(world, players[0], 7, 5.5);
    run(world, 3);
    expect(tilesBetween(players[0], players[1])).toBeGreaterThan(least);
    expect(tilesBetween(players[0], players[1])).toBeLessThan(most);
  });

  test.for([-1, 1])("it leads a target that is walking across (%i)", (way) => {
    const leads = SEEDS.map((seed) => {
      const { world, players } = arena(FIELD);
      place(world, players[1], 10.5, 5.5 - 4 * way);
      const hasFired = () => players[0].weapon !== Weapon.none;
      const { aimX, aimY } = run(world, 3, { seed, rest: () => ({ moveY: 127 * way }), until: hasFired }).at(
        -1,
      )!;
      const aimedY = players[0].y + (aimY! * (players[1].x - players[0].x)) / aimX!;
      return (way * (aimedY - players[1].y)) / 512;
    });
    // A shot takes about 0.4 s, in which the target walks 1.2 tiles.
    expect(sum(leads) / leads.length).toBeGreaterThan(0.7);
    expect(sum(leads) / leads.length).toBeLessThan(2);
  });

  // Each dodger likes to fight from near the end of its enemy's range.
  test.for([
    { character: gunner, dodger: marksman },
    { character: lobber, dodger: gunner },
  ])("it dodges a $character.id's shots: blind to them, it is hit more", ({ character, dodger }) => {
    const damageTaken = (isBlind: boolean) => (seed: number) => {
      const { world, players } = arena(FIELD, { characters: [sturdy(unarmed(dodger)), character] });
      const [self, enemy] = players;
      const bot = new Bot("hard", seed);
      while (world.tick < seconds(20)) {
        const sight = sightOf(world, self);
        const input = bot.think(isBlind ? { ...sight, flights: [] } : sight);
        const ahead = { x: self.x + 18 * sight.self.velocityX, y: self.y + 18 * sight.self.velocityY };
        play(world, 1, input, { fire: true, ...aimAt(enemy, ahead) });
      }
      return enemy.damage;
    };
    expect(sum(SEEDS.map(damageTaken(false)))).toBeLessThan(0.75 * sum(SEEDS.map(damageTaken(true))));
  });

  test("only a bomb is thrown at someone behind a wall", () => {
    const attacks = (character: Character) =>
      run(arena("..#... 0.#..1 ..#...", { characters: character }).world, 4).some((input) => input.fire);
    expect(CHARACTERS.filter(attacks)).toEqual([lobber]);
  });

  test("it holds its fire at a shield", () => {
    const { world, players } = arena(FIELD);
    players[1].shieldEndTick = seconds(3);
    const firstShot = run(world, 5).findIndex((input) => input.fire);
    expect(firstShot).toBeGreaterThanOrEqual(seconds(3));
  });

  test("it reloads a low magazine when nobody is about", () => {
    const { world, players } = arena("0.... .....", { characters: marksman });
    players[0].ammo = 1;
    run(world, 3);
    expect(players[0].ammo).toBe(marksman.ammo);
  });

  test.for(SEEDS)("hurt, it gets behind a wall or into a bush, and heals (seed %i)", (seed) => {
    const picture = `
      ..............
      ""..#.........
      ""..#.0.....1.
      ....#.........
      ..............`;
    const { world, players } = arena(picture);
    Object.assign(players[0], { hp: 10, foughtTick: 0 });
    run(world, 5, { seed });
    expect(isInBush(world.map, players[0]) || !hasClearShot(world.map, players[0], players[1])).toBe(true);
    expect(players[0].hp).toBeGreaterThan(10);
  });
});

describe("hunting", () => {
  const THICKETS = `
    ""..........""
    ""..........""
    ..............
    0.............
    ..............
    ""..........""
    ""........1.""`;

  test("it acts the same wherever an unseen enemy hides", () => {
    const inputs = (row: number) => {
      const { world, players } = arena(THICKETS);
      place(world, players[1], 13.5, row);
      return run(world, 2.5);
    };
    expect(inputs(0.5)).toEqual(inputs(6.5));
  });

  test.for(SEEDS)("it follows an enemy into the bush where it lost them (seed %i)", (seed) => {
    const { world, players } = arena(THICKETS);
    run(world, 6, { seed, rest: () => ({ moveX: 127 }) });
    expect(players[0].damage).toBeGreaterThan(0);
  });

  test.for(SEEDS)("it searches the bushes until it finds someone it never saw (seed %i)", (seed) => {
    const { world, players } = arena(THICKETS);
    place(world, players[1], 13.5, 0.5);
    run(world, 60, { seed, until: () => players[0].damage > 0 });
    expect(players[0].damage).toBeGreaterThan(0);
  });
});

describe("objectives", () => {
  test.for(CHARACTERS)("as $id it breaks a crate and takes the power-up", (character) => {
    const { world, players } = arena("......... 0........ .........", { characters: character });
    dropItem(world, CRATE, at(7, 1));
    run(world, 16);
    expect(players[0].power).toBe(1);
  });

  test.for([
    { held: 0, isAway: false },
    { held: 10, isAway: true },
  ])("with $held gems, keeping away from the enemy is $isAway", ({ held, isAway }) => {
    const { world, players } = arena(FIELD, {
      mode: { ...gems, teamSize: 1 },
      characters: [stalker, sturdy(gunner)],
    });
    players[0].loot = held;
    run(world, 4);
    expect(tilesBetween(players[0], players[1]) > 7).toBe(isAway);
  });
});
