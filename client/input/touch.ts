import { signal } from "@preact/signals";
import type { Point } from "../../src/sim/units.ts";
import { stickRadiusPx, touchSettings } from "../phone/touch-settings.ts";
import { deflection, type Page, type Reading, STILL } from "./device.ts";

type StickRole = "move" | "fire" | "special";

/** A finger on the glass. */
interface Stick {
  readonly role: StickRole;
  readonly pointerId: number;
  readonly landedAt: Point;
  /** The stick's centre: where the finger landed, unless sticks are fixed. */
  readonly origin: Point;
  /** Unset inside the dead zone. */
  readonly push: Point | undefined;
  /** It has left the dead zone, so letting go inside it calls the shot off. */
  readonly dragged: boolean;
}

const DEAD_ZONE = 0.2;

/**
 * One half of the arena moves and the other attacks: a drag aims, a release fires, and a tap leaves the aim
 * to the game. Elements marked `data-touch` are the special's stick and the reload button.
 */
export class Touch {
  readonly sticks = signal<readonly Stick[]>([]);
  /** What was let go or tapped since the last reading. */
  #pending: Partial<Reading> = {};

  constructor(arena: HTMLElement, page: Page) {
    addEventListener("pointerdown", (event) => {
      if (event.pointerType === "mouse") return;
      page.onUse("touch");
      // No other finger is down, whatever events were lost.
      if (event.isPrimary) this.sticks.value = [];
      if (page.isPlaying()) this.#land(event, arena);
    });
    addEventListener("pointermove", (event) => this.#drag(event));
    addEventListener("pointerup", (event) => this.#lift(event));
    addEventListener("pointercancel", (event) => this.#forget(event));
    // After a rotation, the sticks' origins are somewhere else under the fingers.
    addEventListener("resize", () => this.release());
    // A finger held still is no request for a menu.
    addEventListener("contextmenu", (event) => this.sticks.value.length > 0 && event.preventDefault());
  }

  read(): Reading {
    const aiming = this.#stick("special") ?? this.#stick("fire");
    const reading = {
      move: this.#stick("move")?.push ?? STILL,
      stick: aiming?.push,
      aimsSpecial: aiming?.role === "special",
      ...this.#pending,
    };
    this.#pending = {};
    return reading;
  }

  /** For a button of the HUD's. */
  tap(reading: Partial<Reading>): void {
    this.#pending = { ...this.#pending, ...reading };
  }

  release(): void {
    this.sticks.value = [];
    this.#pending = {};
  }

  #stick(role: StickRole): Stick | undefined {
    return this.sticks.value.find((stick) => stick.role === role);
  }

  #land(event: PointerEvent, arena: HTMLElement): void {
    const target = event.target as Element;
    const marked = target.closest<HTMLElement>("[data-touch]")?.dataset.touch;
    if (!marked && !arena.contains(target)) return;
    // Or the browser would follow a tap with a mouse click.
    event.preventDefault();
    const { pointerId, clientX: x, clientY: y } = event;
    const role = marked
      ? "special"
      : x < innerWidth / 2 !== touchSettings.isLeftHanded.value
        ? "move"
        : "fire";
    if (marked === "reload") {
      this.#pending.reload = true;
    } else if (!this.#stick(role)) {
      const landedAt = { x, y };
      const origin = (!touchSettings.floatsSticks.value && restingPlace(role)) || landedAt;
      const stick = { role, pointerId, landedAt, origin, push: undefined, dragged: false } as const;
      this.sticks.value = [...this.sticks.value, pushed(stick, landedAt)];
    }
  }

  #drag({ pointerId, pointerType, clientX: x, clientY: y }: PointerEvent): void {
    if (pointerType === "mouse") return;
    this.sticks.value = this.sticks.value.map((stick) =>
      stick.pointerId === pointerId ? pushed(stick, { x, y }) : stick,
    );
  }

  #lift(event: PointerEvent): void {
    const stick = this.sticks.value.find(({ pointerId }) => pointerId === event.pointerId);
    if (!stick) return;
    this.#forget(event);
    const isCalledOff = stick.dragged && !stick.push;
    if (stick.role === "move" || isCalledOff) return;
    this.tap({ [stick.role]: true, stick: stick.push });
  }

  #forget({ pointerId }: PointerEvent): void {
    this.sticks.value = this.sticks.value.filter((stick) => stick.pointerId !== pointerId);
  }
}

function restingPlace(role: StickRole): Point | undefined {
  const box = document.querySelector(`[data-rest=${role}]`)?.getBoundingClientRect();
  return box && { x: box.left + box.width / 2, y: box.top + box.height / 2 };
}

function pushed(stick: Stick, finger: Point): Stick {
  const from = ({ x, y }: Point): Point | undefined =>
    deflection((finger.x - x) / stickRadiusPx(), (finger.y - y) / stickRadiusPx(), DEAD_ZONE);
  // A tap off the centre of a fixed stick is still a tap.
  const dragged = stick.dragged || stick.role === "move" || from(stick.landedAt) !== undefined;
  return { ...stick, dragged, push: dragged ? from(stick.origin) : undefined };
}
