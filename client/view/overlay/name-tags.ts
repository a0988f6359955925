import { hasMagazine } from "../../../src/sim/characters.ts";
import { clamp } from "../../../src/sim/units.ts";
import { modeLookOf } from "../../modes/index.ts";
import type { ModeLook } from "../../modes/look.ts";
import type { DrawnPlayer, Frame, Self } from "../../net/frame.ts";
import { TILES_PER_UNIT } from "../camera.ts";
import { addLabel, moveLabel } from "./label.ts";
import type { Stage } from "../rendering/stage.ts";

export const TAG_HEIGHT_TILES: number = 2.45;
/** The ground that a tag hides: its depth, and its width as a bar alone or by the letter. */
const TAG_DEPTH_TILES = 1;
const BAR_TILES = 1.2;
const LETTER_TILES = 0.18;

/** What floats over one player. A part is written only when its value changes. */
class Tag {
  readonly root: HTMLElement;
  readonly #parts: Record<
    "loot" | "power" | "name" | "lost" | "left" | "hp" | "ammo" | "rounds",
    HTMLElement
  >;
  readonly #shown = new Map<string, string | number>();

  constructor(layer: HTMLElement) {
    this.root = addLabel(layer, "view-tag");
    const loot = addLabel(this.root, "view-loot");
    const name = addLabel(this.root, "view-name");
    const health = addLabel(this.root, "view-health");
    const ammo = addLabel(this.root, "view-ammo");
    name.dir = "auto";
    this.#parts = {
      loot: addLabel(loot, "view-collected"),
      power: addLabel(loot, "view-power"),
      name,
      lost: addLabel(health, "view-lost"),
      left: addLabel(health, "view-left"),
      hp: addLabel(health, "view-hp"),
      ammo,
      rounds: addLabel(ammo, "view-rounds"),
    };
  }

  show(
    { member, side, hp, maxHp, loot, power }: DrawnPlayer,
    self: Self | undefined,
    isCrowded: boolean,
  ): void {
    const parts = this.#parts;
    if (this.#changed("crowded", +isCrowded)) parts.name.classList.toggle("crowded", isCrowded);
    if (this.#changed("side", side)) this.root.dataset.side = side;
    if (this.#changed("name", member.name)) parts.name.textContent = member.name;
    if (this.#changed("loot", loot)) parts.loot.textContent = String(loot || "");
    if (this.#changed("power", power)) parts.power.textContent = String(power || "");
    if (this.#changed("hp", hp)) parts.hp.textContent = String(hp);
    if (this.#changed("health", hp / maxHp))
      parts.left.style.scale = parts.lost.style.scale = `${hp / maxHp} 1`;
    if (!self) return;
    const slots = member.character.ammo;
    // A charge fills one slot, and a reload all the empty ones.
    const coming = (self.refill ?? 0) * (hasMagazine(member.character) ? slots - self.ammo : 1);
    if (this.#changed("slots", slots)) parts.ammo.style.setProperty("--slots", String(slots));
    if (this.#changed("ammo", self.ammo)) parts.ammo.style.setProperty("--ammo", String(self.ammo));
    if (this.#changed("filled", self.ammo + coming))
      parts.rounds.style.scale = `${clamp((self.ammo + coming) / slots, 0, 1)} 1`;
  }

  #changed(key: string, value: string | number): boolean {
    const before = this.#shown.get(key);
    this.#shown.set(key, value);
    return before !== value;
  }
}

/** Names, health, loot and the local player's ammo. There is one tag for each seat. */
export class NameTags {
  readonly #layer: HTMLElement;
  readonly #tags = new Map<number, Tag>();
  readonly #drawn = new Set<Tag>();
  #loot: ModeLook["loot"];

  constructor(layer: HTMLElement) {
    this.#layer = layer;
  }

  draw({ camera }: Stage, { players, self, match }: Frame): void {
    const { loot } = modeLookOf(match.mode);
    if (loot !== this.#loot) {
      this.#layer.style.setProperty("--loot-background", loot?.background ?? null);
      this.#layer.style.setProperty("--loot-outline", loot?.clipPath ?? null);
      this.#loot = loot;
    }
    this.#drawn.clear();
    for (const player of players) {
      const x = player.x * TILES_PER_UNIT;
      const z = player.y * TILES_PER_UNIT;
      if (player.hp <= 0 || !camera.sees(x, z, 0.6)) continue;
      const tag = this.#tags.get(player.member.seat) ?? new Tag(this.#layer);
      this.#tags.set(player.member.seat, tag);
      this.#drawn.add(tag);
      const isCrowded = players.some((other) => other !== player && other.hp > 0 && tagsMeet(player, other));
      tag.show(player, player.side === "self" ? self : undefined, isCrowded);
      moveLabel(tag.root, camera.pixelX(x), camera.pixelY(z, TAG_HEIGHT_TILES));
    }
    for (const tag of this.#tags.values()) {
      if (tag.root.hidden === this.#drawn.has(tag)) tag.root.hidden = !tag.root.hidden;
    }
  }
}

function tagsMeet(a: DrawnPlayer, b: DrawnPlayer): boolean {
  return (
    Math.abs(a.y - b.y) * TILES_PER_UNIT < TAG_DEPTH_TILES &&
    Math.abs(a.x - b.x) * TILES_PER_UNIT < (widthTiles(a) + widthTiles(b)) / 2
  );
}

function widthTiles({ member }: DrawnPlayer): number {
  return Math.max(BAR_TILES, member.name.length * LETTER_TILES);
}
