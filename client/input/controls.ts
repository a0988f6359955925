import type { Bindings } from "./bindings.ts";
import { type Page, type Reading, STILL } from "./device.ts";
import { deviceInUse } from "./device-in-use.ts";
import { Pad } from "./gamepad.ts";
import { Keyboard } from "./keyboard.ts";
import { Touch } from "./touch.ts";

/** Every device at once, as one reading. */
export class Controls {
  readonly touch: Touch;
  readonly #keyboard: Keyboard;
  readonly #pad: Pad;

  constructor(arena: HTMLElement, bindings: () => Bindings, hooks: Omit<Page, "onUse">) {
    const page: Page = { ...hooks, onUse: (kind) => (deviceInUse.value = kind) };
    this.#keyboard = new Keyboard(arena, page, bindings);
    this.#pad = new Pad(page);
    this.touch = new Touch(arena, page);
    addEventListener("blur", () => this.release());
    document.addEventListener("visibilitychange", () => this.release());
    // A pinch on a trackpad arrives as the wheel with Control held.
    const holdZoom = (event: WheelEvent): unknown =>
      event.ctrlKey && page.isPlaying() && event.preventDefault();
    addEventListener("wheel", holdZoom, { passive: false });
  }

  /** Call once a frame: it uses up the presses since the last call. */
  read(): Reading {
    const keys = this.#keyboard.read();
    const pad = this.#pad.read();
    const touch = this.touch.read();
    return {
      move: [keys, pad, touch].find(({ move }) => move !== STILL)?.move ?? STILL,
      cursor: deviceInUse.value === "keyboard" ? keys.cursor : undefined,
      stick: touch.stick ?? (deviceInUse.value === "gamepad" ? pad.stick : undefined),
      aimsSpecial: touch.aimsSpecial,
      fire: keys.fire || pad.fire || touch.fire,
      special: keys.special || pad.special || touch.special,
      reload: keys.reload || pad.reload || touch.reload,
      scoreboard: keys.scoreboard || pad.scoreboard,
      emote: keys.emote ?? pad.emote ?? touch.emote,
      pingAt: touch.pingAt,
    };
  }

  release(): void {
    this.#keyboard.release();
    this.touch.release();
  }
}
