import { deviceInUse } from "../input/device-in-use.ts";
import type { Frame } from "../net/frame.ts";
import { touchSettings } from "./touch-settings.ts";

const HIT_MS = 25;
const FALL_MS = 120;

/** When the local player is hurt. */
export function vibrateOnHit({ effects, self }: Frame): void {
  if (!self || deviceInUse.value !== "touch" || !touchSettings.vibrates.value) return;
  const own = effects.filter(
    (effect) => "to" in effect && effect.to?.sessionId === self.player.member.sessionId,
  );
  const hasFallen = own.some(({ kind }) => kind === "kill");
  const isHurt = own.some((effect) => effect.kind === "hit" && effect.damage > 0);
  // Before the first tap, a browser logs the call as an error.
  if ((hasFallen || isHurt) && navigator.userActivation.hasBeenActive)
    navigator.vibrate?.(hasFallen ? FALL_MS : HIT_MS);
}
