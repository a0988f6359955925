import type { Page } from "playwright-core";
import { Bot } from "../src/bots/bot.ts";
import { sightOf } from "../src/bots/sight.ts";
import type { GameRoom } from "../src/rooms/game-room.ts";
import type { RunningServer } from "../src/server/server.ts";
import { FULL_MOVE } from "../src/sim/input.ts";
import type { Player } from "../src/sim/world.ts";
import type { Setup } from "../src/wire/protocol.ts";
import { Camera } from "../client/view/camera.ts";

/** A key is held once the wanted direction leans this far its way, which makes eight equal sectors. */
const KEY_LEAN = Math.sin(Math.PI / 8) * FULL_MOVE;

/** Plays a real page by keyboard and mouse, as a bot decides. The server must be in this process. */
export class Autopilot {
  readonly page: Page;
  readonly room: GameRoom;
  readonly #bot = new Bot("hard", 1);
  readonly #held = new Set<string>();
  #tick: number = 0;

  private constructor(page: Page, room: GameRoom) {
    this.page = page;
    this.room = room;
  }

  /** Opens a new room in the page, at the given quality, and waits until it has a seat. */
  static async join(
    server: RunningServer,
    page: Page,
    setup: Setup,
    query: Record<string, string>,
    quality: string,
  ): Promise<Autopilot> {
    const headers = { "content-type": "application/json" };
    const response = await fetch(`${server.url}/api/rooms`, {
      method: "POST",
      headers,
      body: JSON.stringify(setup),
    });
    if (!response.ok) throw new Error(`No room: ${await response.text()}`);
    const { roomId } = (await response.json()) as { roomId: string };
    await page.addInitScript((saved) => Object.assign(localStorage, saved), {
      "tickfire.quality": JSON.stringify(quality),
      "tickfire.knowsControls": "true",
    });
    await page.goto(`${server.url}/?${new URLSearchParams({ room: roomId, ...query })}`);
    await page.locator(".view-tag[data-side=self]").waitFor();
    return new Autopilot(
      page,
      [...server.rooms].find((room) => room.roomId === roomId)!,
    );
  }

  get player(): Player {
    return this.room.controller.seating.contenders[0].player!;
  }

  /** Acts on the ticks since the last call. */
  async steer(): Promise<void> {
    const { page, player } = this;
    const { world } = this.room.controller;
    const inputs = Array.from({ length: Math.min(4, world.tick - this.#tick) }, () =>
      this.#bot.think(sightOf(world, player)),
    );
    this.#tick = world.tick;
    if (inputs.length === 0) return;
    const { moveX, moveY } = inputs[inputs.length - 1];
    const leans = { KeyD: moveX, KeyA: -moveX, KeyS: moveY, KeyW: -moveY };
    const presses = Object.entries(leans).map(([key, lean]) => this.#hold(key, lean > KEY_LEAN));
    const attack = inputs.find(({ fire, special }) => fire || special);
    if (attack) {
      const camera = new Camera();
      camera.resize({ left: 0, top: 0, ...page.viewportSize()! });
      const { screenX, screenY } = camera.toScreen({ x: attack.aimX, y: attack.aimY });
      presses.push(page.mouse.click(screenX, screenY, { button: attack.special ? "right" : "left" }));
    }
    await Promise.all(presses);
  }

  async #hold(key: string, down: boolean): Promise<void> {
    if (down === this.#held.has(key)) return;
    this.#held[down ? "add" : "delete"](key);
    await this.page.keyboard[down ? "down" : "up"](key);
  }
}
