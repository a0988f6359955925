import type { Attack, AttackOf, ShapeName } from "../../../../src/sim/attacks/index.ts";
import * as all from "./all.ts";
import type { Look } from "./look.ts";

const LOOKS: { [Name in ShapeName]: Look<AttackOf<Name>> } = all;

export function lookOf(attack: Attack): Look<Attack> {
  return LOOKS[attack.shape];
}
