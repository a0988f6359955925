import type { Point } from "../../src/sim/units.ts";
import type { Sound } from "../audio/sounds.ts";
import type { Effect, Frame, Side } from "../net/frame.ts";
import type { ItemLook, Scene } from "../view/actors/item-look.ts";
import type { Model } from "../view/rendering/shapes.ts";

export type ModeEffect = Extract<Effect, { kind: "mode" }>;

/** How one mode looks and sounds. All of it follows from the frame, so a spectator and a replay see the same. */
export interface ModeLook {
  /** By the id of the `ItemKind`. */
  readonly items?: Readonly<Record<string, ItemLook>>;
  /** What `drawField` needs, so that it is built before the match. */
  readonly models?: readonly Model[];
  /** By the name in the mode's `events`. */
  readonly events?: Readonly<Record<string, EventLook>>;
  /** The sign beside a player's count of loot, as CSS. */
  readonly loot?: { readonly background: string; readonly clipPath: string };
  /** Marks the ground, on every frame. */
  drawField?(scene: Scene, frame: Frame): void;
  /** Takes the place of the aim guide while the local player carries an item. `aim` is relative to them. */
  drawCarriersAim?(scene: Scene, frame: Frame, aim: Point & { readonly special: boolean }): void;
  /** Words for the top of the screen, during play and in the pause between rounds. */
  banner?(frame: Frame): Banner | undefined;
}

export interface EventLook {
  /** With this label, it is marked on a replay's seek bar. */
  readonly mark?: string;
  sound(effect: ModeEffect, frame: Frame): Sound;
  play?(scene: Scene, effect: ModeEffect, frame: Frame): void;
}

export interface Banner {
  readonly headline?: string;
  readonly line?: string;
  /** Whose colour it takes. */
  readonly side?: Side;
}
