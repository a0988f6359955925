import type { EmoteKind } from "../../src/wire/emotes.ts";
import { deflection, type Page, type Reading, STILL } from "./device.ts";

/** Places in the standard layout. */
const Button = {
  a: 0,
  b: 1,
  x: 2,
  y: 3,
  lb: 4,
  rb: 5,
  lt: 6,
  rt: 7,
  back: 8,
  start: 9,
  rightStick: 11,
} as const;
const DPad = { up: 12, down: 13, left: 14, right: 15 } as const;
const EMOTE_BUTTONS: Record<EmoteKind, number> = {
  ping: Button.rightStick,
  thumbsUp: DPad.up,
  happy: DPad.right,
  sad: DPad.down,
  angry: DPad.left,
  love: Button.y,
  surprised: Button.b,
};
/** A worn stick rests this far from its centre. */
const DEAD_ZONE = 0.2;
/** How far an axis must move to count as a touch of the pad. */
const NUDGE = 0.1;

/** One gamepad, and what it has been doing. */
class Watched {
  axes: readonly number[] = [];
  down: readonly boolean[] = [];
  wasDown: readonly boolean[] = [];
  /** Where each axis was when the pad was last touched. */
  #touchedAxes: readonly number[] = [];
  /** In an unknown layout, an axis that starts off centre is a trigger, a throttle or a pedal. */
  readonly #isStick: readonly boolean[];

  constructor({ mapping, axes }: Gamepad) {
    this.#isStick = axes.slice(0, 4).map((axis) => mapping !== "" || Math.abs(axis) < 0.9);
  }

  /** Says whether someone has just touched it. Only a change counts, since a pad may rest in any state. */
  update({ axes, buttons }: Gamepad): boolean {
    this.axes = this.#isStick.map((isStick, index) => (isStick ? axes[index] : 0));
    this.wasDown = this.down;
    this.down = buttons.map(({ pressed }) => pressed);
    const hasMoved = (axis: number, index: number): boolean =>
      Math.abs(axis - (this.#touchedAxes[index] ?? 0)) > NUDGE;
    const isPushed = this.axes.some((axis, index) => Math.abs(axis) > DEAD_ZONE && hasMoved(axis, index));
    if (this.axes.some(hasMoved)) this.#touchedAxes = this.axes;
    return isPushed || this.down.some((isDown, button) => isDown && !this.wasDown[button]);
  }
}

/** The gamepad that was used last. In menus, its D-pad moves the focus and A presses. */
export class Pad {
  readonly #page: Page;
  #pads = new Map<number, Watched>();
  #index = 0;

  constructor(page: Page) {
    this.#page = page;
  }

  read(): Reading {
    const known = this.#pads;
    this.#pads = new Map();
    // Browsers may leave the whole API out of a page that is served over plain HTTP.
    for (const gamepad of navigator.getGamepads?.() ?? []) {
      if (!gamepad) continue;
      const watched = known.get(gamepad.index) ?? new Watched(gamepad);
      this.#pads.set(gamepad.index, watched);
      if (!watched.update(gamepad)) continue;
      this.#index = gamepad.index;
      this.#page.onUse("gamepad");
    }
    const pad = this.#pads.get(this.#index);
    if (!pad) return { move: STILL };

    const { down, wasDown } = pad;
    const wentDown = (button: number): boolean => down[button] && !wasDown[button];
    if (!this.#page.isPlaying()) {
      workMenu(wentDown);
      return { move: STILL };
    }
    if (wentDown(Button.start)) this.#page.onShortcut("menu");
    if (wentDown(Button.a)) document.querySelector<HTMLElement>("button:focus")?.click();
    const [moveX = 0, moveY = 0, aimX = 0, aimY = 0] = pad.axes;
    return {
      move: deflection(moveX, moveY, DEAD_ZONE) ?? STILL,
      stick: deflection(aimX, aimY, DEAD_ZONE),
      fire: down[Button.rt] || down[Button.rb],
      special: down[Button.lt] || down[Button.lb],
      reload: down[Button.x],
      scoreboard: down[Button.back],
      emote: (Object.keys(EMOTE_BUTTONS) as EmoteKind[]).find((kind) => wentDown(EMOTE_BUTTONS[kind])),
    };
  }
}

function workMenu(wentDown: (button: number) => boolean): void {
  const step = +[DPad.down, DPad.right].some(wentDown) - +[DPad.up, DPad.left].some(wentDown);
  const isBack = wentDown(Button.b) || wentDown(Button.start);
  if (step === 0 && !isBack && !wentDown(Button.a)) return;

  const dialog = document.querySelector<HTMLDialogElement>("dialog[open]");
  const stops = [...(dialog ?? document).querySelectorAll<HTMLElement>("button:enabled, input:enabled")];
  const focused = stops.findIndex((stop) => stop === document.activeElement);
  if (isBack) dialog?.close();
  else if (step !== 0) stops.at((focused + step) % stops.length)?.focus();
  else stops[focused]?.click();
}
