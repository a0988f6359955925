import { setting } from "../settings.ts";

export const STICK_RADII_PX = { small: 44, medium: 54, large: 64 } as const;
export type StickSize = keyof typeof STICK_RADII_PX;

export const touchSettings = {
  stickSize: setting<StickSize>("stickSize", "medium", (size) => Object.hasOwn(STICK_RADII_PX, size)),
  /** A floating stick is centred wherever the finger lands. */
  floatsSticks: setting("floatsSticks", true),
  /** The left thumb fires and the right one moves. */
  isLeftHanded: setting("isLeftHanded", false),
  vibrates: setting("vibrates", true),
  goesFullscreen: setting("goesFullscreen", true),
};

export function stickRadiusPx(): number {
  return STICK_RADII_PX[touchSettings.stickSize.value];
}
