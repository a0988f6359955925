import { expect, test } from "vitest";
import { idleIntent } from "../../client/net/frame.ts";
import { InputSampler } from "../../client/net/prediction/input-sampler.ts";
import { findCharacter } from "../../src/sim/characters.ts";
import { findMode } from "../../src/sim/modes/index.ts";
import { stepPawn } from "../../src/sim/pawn.ts";
import { addPlayer } from "../../src/sim/players.ts";
import { createWorld } from "../../src/sim/world.ts";
import { drawMap } from "../sim/arena.ts";

/** The step and the aim of each attack, for taps of one step that aim `1000 + step` to the east. */
function attacksFor(...taps: number[]) {
  const world = { ...createWorld(drawMap("S..S"), findMode("training")!, 1), phase: "playing" as const };
  const pawn = addPlayer(world, findCharacter("gunner")!);
  const sampler = new InputSampler();
  const attacks: number[][] = [];
  for (let step = 1; step <= 80; step++) {
    sampler.read({ ...idleIntent(), ...(taps.includes(step) && { fire: true, aimX: 1000 + step }) }, pawn, 0);
    const input = sampler.take((move) => {
      const trial = { ...pawn };
      stepPawn(trial, move, world);
      return trial;
    });
    stepPawn(pawn, input, world);
    if (pawn.attackStep === step) attacks.push([step, pawn.faceX]);
  }
  return attacks;
}

const GAP = findCharacter("gunner")!.attack.gapSteps;

test("two taps 300 ms apart fire twice, the second as soon as it may and with its own aim", () => {
  expect(attacksFor(1, 11)).toEqual([
    [1, 1001],
    [1 + GAP, 1011],
  ]);
});

test("several early taps make one attack, with the latest aim", () => {
  expect(attacksFor(1, 11, 14)).toEqual([
    [1, 1001],
    [1 + GAP, 1014],
  ]);
});

test("a tap long before the weapon is ready is forgotten", () => {
  expect(attacksFor(1, 3)).toEqual([[1, 1001]]);
});
