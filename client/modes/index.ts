import type { ModeId } from "../../src/sim/modes/index.ts";
import type { Mode } from "../../src/sim/modes/mode.ts";
import * as all from "./all.ts";
import type { ModeLook } from "./look.ts";

/** A mode with no look is a type error here. */
export const MODE_LOOKS: Readonly<Record<ModeId, ModeLook>> = all;

/** A replay may be of a mode that this version does not have. */
export function modeLookOf(mode: Pick<Mode, "id">): ModeLook {
  return MODE_LOOKS[mode.id as ModeId] ?? MODE_LOOKS.deathmatch;
}
