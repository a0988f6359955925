import { deflection, type Page, type Reading, STILL } from "./device.ts";

/** Places in the standard layout. */
const Button = { a: 0, b: 1, x: 2, lb: 4, rb: 5, lt: 6, rt: 7, back: 8, start: 9 } as const;
const DPad = { up: 12, down: 13, left: 14, right: 15 } as const;
/** A worn stick rests this far from its centre. */
const DEAD_ZONE = 0.2;

/** The gamepad that was used last. In menus, its D-pad moves the focus and A presses. */
export class Pad {
  readonly #page: Page;
  #down: readonly boolean[] = [];
  #index = 0;

  constructor(page: Page) {
    this.#page = page;
  }

  read(): Reading {
    // Browsers may leave the whole API out of a page that is served over plain HTTP.
    const pads = navigator.getGamepads?.() ?? [];
    const used = pads.find((pad) => pad && isInUse(pad));
    if (used) {
      this.#index = used.index;
      this.#page.onUse("gamepad");
    }
    const pad = pads[this.#index];
    const before = this.#down;
    const down = (this.#down = pad?.buttons.map((button) => button.pressed) ?? []);
    if (!pad) return { move: STILL };

    const wentDown = (button: number): boolean => down[button] && !before[button];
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
    };
  }
}

function isInUse({ buttons, axes }: Gamepad): boolean {
  return (
    buttons.some(({ pressed }) => pressed) || axes.slice(0, 4).some((axis) => Math.abs(axis) > DEAD_ZONE)
  );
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
