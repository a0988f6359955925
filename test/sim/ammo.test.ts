import fc from "fast-check";
import { assert, describe, expect, test } from "vitest";
import { ray } from "../../src/sim/attacks/ray.ts";
import { CHARACTERS } from "../../src/sim/characters.ts";
import { Weapon } from "../../src/sim/pawn.ts";
import { anyInput, check, STARTS } from "./arbitraries.ts";
import { arena, play } from "./arena.ts";
import { BURST, DASH, fighter, FIRE_RIGHT, KILLING_RAY, RAY } from "./fighters.ts";

const rifleman = fighter(RAY, { reserve: 4 });
const QUICK_RAY = ray({ perSecond: 30, rangeTiles: 8, damage: 1 });

const anyCharacter = fc.constantFrom(
  ...CHARACTERS,
  rifleman,
  fighter(BURST, { special: DASH }),
  fighter(RAY, { special: QUICK_RAY, reserve: 4, refillSteps: 3 }),
  fighter(QUICK_RAY, { special: BURST }),
);
const anyPresses = fc.array(
  fc.record({ input: anyInput, steps: fc.constantFrom(1, 1, 2, 7, 30, 60), isCharged: fc.boolean() }),
  { minLength: 20, maxLength: 20 },
);

/** What a lone player holds before and after each step, and what they began on it. */
function history(character, presses, start) {
  const { world, players } = arena("0", { characters: character, start });
  const [player] = players;
  return presses.flatMap(({ input, steps, isCharged }) => {
    if (isCharged) player.charge = character.fullCharge;
    return Array.from({ length: steps }, () => {
      const before = { ammo: player.ammo, reserve: player.reserve };
      play(world, 1, input);
      const { step, ammo, reserve, weapon, attackStep } = player;
      const began = attackStep === step ? weapon : Weapon.none;
      return { step, before, ammo, reserve, began, fired: world.shots[0]?.shot.weapon };
    });
  });
}

/** The steps on which a shot left, counted from 1. */
function shotSteps(world, ticks, input) {
  return Array.from({ length: ticks }).flatMap(() => {
    play(world, 1, input);
    return world.shots.map(({ shot }) => shot.step);
  });
}

describe.each(STARTS)("from step %i", (start) => {
  test("ammo is neither created nor spent twice, beyond the stated refills", () => {
    check(
      fc.property(anyCharacter, anyPresses, (character, presses) => {
        let refilledStep = start;
        let paidShots = 0;
        for (const { step, before, ammo, reserve, began, fired } of history(character, presses, start)) {
          assert(ammo >= 0 && ammo <= character.ammo && reserve >= 0 && reserve <= character.reserve);
          if (began === Weapon.attack) paidShots = character.attack.burst;
          if (fired === Weapon.attack) assert(paidShots-- > 0, "a shot that nothing paid for");
          const gained = ammo + reserve - before.ammo - before.reserve + (began === Weapon.attack ? 1 : 0);
          if (began === Weapon.special && character.special.shape === "dash") {
            assert(ammo === character.ammo, "a dash fills up");
          } else if (gained !== 0 && character.reserve === 0) {
            assert(gained === 1 && step - refilledStep >= character.refillSteps, "a charge came early");
            refilledStep = step;
          } else if (gained !== 0) {
            assert(before.ammo + before.reserve === 0, "a resupply for someone who had shots");
            assert(gained === character.ammo && step - refilledStep >= 100, "a resupply came early");
          }
          if (character.reserve > 0 && before.ammo + before.reserve > 0) refilledStep = step;
        }
      }),
      60,
    );
  });

  test("no mix of fire, reload and special beats a weapon's fire rate", () => {
    check(
      fc.property(anyCharacter, anyPresses, (character, presses) => {
        const steps = history(character, presses, start);
        for (const name of ["attack", "special"]) {
          const pulls = steps.filter(({ began }) => began === Weapon[name]).map(({ step }) => step);
          const gaps = pulls.slice(1).map((step, index) => step - pulls[index]);
          expect(Math.min(...gaps)).toBeGreaterThanOrEqual(character[name].gapSteps);
        }
      }),
      60,
    );
  });

  test("three charges go 17 steps apart, and then come back one every 50", () => {
    const { world } = arena("0", { characters: fighter(), start });
    expect(shotSteps(world, 160, FIRE_RIGHT).map((step) => step - start)).toEqual([1, 18, 35, 52, 101, 151]);
  });

  test("a magazine reloads by itself, and an empty reserve gets one magazine after 3 s", () => {
    const { world } = arena("0", { characters: rifleman, start });
    const steps = shotSteps(world, 320, FIRE_RIGHT).map((step) => step - start);
    expect(steps).toEqual([1, 18, 35, 85, 102, 119, 169, 169 + 100 + 50]);
  });
});

test("a dash between two attacks does not bring the second one sooner", () => {
  const { world } = arena("0", { characters: fighter(RAY, { special: DASH, fullCharge: 0 }) });
  play(world, 1, FIRE_RIGHT);
  play(world, 1, { special: true });
  expect(shotSteps(world, 20, FIRE_RIGHT)).toEqual([2 + 17]);
});

test("a reload takes only what is missing, and nothing fires until it is done", () => {
  const { world, players } = arena("0", { characters: rifleman });
  play(world, 1, FIRE_RIGHT);
  play(world, 1, { reload: true });
  expect(shotSteps(world, 49, FIRE_RIGHT)).toEqual([]);
  play(world, 1);
  expect(players[0]).toMatchObject({ ammo: 3, reserve: 3 });
});

test("reloading a full magazine does nothing", () => {
  const { world } = arena("0", { characters: rifleman });
  play(world, 1, { reload: true });
  expect(shotSteps(world, 1, FIRE_RIGHT)).toEqual([2]);
});

test("a kill fills the reserve", () => {
  const { world, players } = arena("0.1", { characters: fighter(KILLING_RAY, { reserve: 9 }) });
  players[0].reserve = 1;
  play(world, 1, FIRE_RIGHT);
  expect(players[0]).toMatchObject({ ammo: 2, reserve: 9, kills: 1 });
});
