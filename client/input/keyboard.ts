import type { Point } from "../../src/sim/units.ts";
import { FACES } from "../../src/wire/emotes.ts";
import { type Action, actionOf, type Bindings, mouseCode, whyUnbindable } from "./bindings.ts";
import { deflection, type Page, type Reading, STILL } from "./device.ts";

const RIGHT_BUTTON = 2;

/** Keyboard and mouse. */
export class Keyboard {
  readonly #page: Page;
  readonly #bindings: () => Bindings;
  readonly #held = new Set<string>();
  /** Since the last reading, so that a press shorter than a frame still counts. */
  readonly #pressed = new Set<string>();
  #cursor: Point | undefined;
  /** Where an attack was pressed since the last reading. The mouse may have moved on by then. */
  #pressedAt: Point | undefined;

  constructor(arena: HTMLElement, page: Page, bindings: () => Bindings) {
    this.#page = page;
    this.#bindings = bindings;
    addEventListener("keydown", (event) => this.#keyDown(event));
    // macOS reports no key going up while Command is down.
    addEventListener("keyup", ({ code, key }) => (key === "Meta" ? this.release() : this.#held.delete(code)));
    addEventListener("pointermove", (event) => this.#point(event));
    addEventListener("pointerdown", (event) => this.#point(event));
    // Pointer events report only the first of two buttons held together.
    arena.addEventListener("mousedown", (event) => this.#press(mouseCode(event), false));
    addEventListener("mouseup", (event) => {
      // A side button would leave the page.
      if (event.button > RIGHT_BUTTON && page.isPlaying()) event.preventDefault();
      this.#held.delete(mouseCode(event));
    });
    addEventListener("contextmenu", (event) => {
      if (event.button === RIGHT_BUTTON && page.isPlaying()) event.preventDefault();
      // An open context menu swallows the keys and buttons going up.
      else this.release();
    });
  }

  read(): Reading {
    const bindings = this.#bindings();
    const on = (action: Action): boolean =>
      bindings[action].some((code) => this.#held.has(code) || this.#pressed.has(code));
    const reading = {
      move: deflection(+on("right") - +on("left"), +on("down") - +on("up"), 0) ?? STILL,
      cursor: this.#pressedAt ?? this.#cursor,
      fire: on("fire"),
      special: on("special"),
      reload: on("reload"),
      scoreboard: on("scoreboard"),
      emote: (["ping", ...FACES] as const).find((kind) =>
        bindings[kind].some((code) => this.#pressed.has(code)),
      ),
    };
    this.#pressed.clear();
    this.#pressedAt = undefined;
    return reading;
  }

  release(): void {
    this.#held.clear();
    this.#pressed.clear();
    this.#pressedAt = undefined;
  }

  #point({ pointerType, clientX, clientY }: PointerEvent): void {
    if (pointerType !== "mouse") return;
    this.#cursor = { x: clientX, y: clientY };
    this.#page.onUse("keyboard");
  }

  #keyDown(event: KeyboardEvent): void {
    const { code, repeat } = event;
    // Saved settings may bind a modifier, which is then the game's and no shortcut.
    const isBoundModifier = [code, ...this.#held].some(
      (key) => whyUnbindable(key) === "modifier" && actionOf(this.#bindings(), key),
    );
    const isForBrowser = (event.ctrlKey || event.metaKey || event.altKey) && !isBoundModifier;
    if (isForBrowser || !this.#page.isPlaying()) return;
    if (code === "Escape") {
      event.preventDefault();
      if (!repeat) this.#page.onShortcut("menu");
    } else if (this.#press(code, repeat)) {
      event.preventDefault();
    }
  }

  /** Says whether the game has a use for it. */
  #press(code: string, isRepeat: boolean): boolean {
    const action = actionOf(this.#bindings(), code);
    if (!action || !this.#page.isPlaying()) return false;
    this.#held.add(code);
    if (isRepeat) return true;
    this.#pressed.add(code);
    this.#page.onUse("keyboard");
    if (action === "fire" || action === "special") this.#pressedAt ??= this.#cursor;
    if (action === "netGraph") this.#page.onShortcut(action);
    return true;
  }
}
