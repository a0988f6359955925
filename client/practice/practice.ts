import { computed, type ReadonlySignal, signal, type Signal } from "@preact/signals";
import { training } from "../../src/sim/modes/training.ts";
import { Tile } from "../../src/sim/terrain/tiles.ts";
import { openRoom, send, status } from "../current-room.ts";
import { setting, settings } from "../settings.ts";
import { isInLobby } from "../ui/panels.ts";

/* A newcomer's first half minute: a small field, one easy bot, and four things to try. */

export const LESSONS = ["move", "bush", "aim", "special"] as const;
export type Lesson = (typeof LESSONS)[number];

const TILES: Record<string, number> = { ".": Tile.ground, "#": Tile.wall, "*": Tile.bush, S: Tile.spawn };
const FIELD = [
  "..................",
  "..................",
  ".....**....**.....",
  ".....**....**.....",
  ".....**.##.**.....",
  "..................",
  "..S............S..",
  "..................",
  ".....**.##.**.....",
  ".....**....**.....",
  ".....**....**.....",
  "..................",
  "..................",
];

export const hasTriedPractice: Signal<boolean> = setting("hasTriedPractice", false);
export const isPracticeOffered: ReadonlySignal<boolean> = computed(
  () => !settings.knowsControls.value && !hasTriedPractice.value,
);
/** Unset outside the practice. */
export const lessonsLeft: Signal<readonly Lesson[] | undefined> = signal();

export function startPractice(): void {
  const map = {
    maxPlayers: 2,
    theme: "meadow",
    map: FIELD.map((row) => row.split("").map((sign) => TILES[sign])),
  };
  openRoom({ mode: training.id, bots: 0, skill: "easy", map, lobby: true });
  lessonsLeft.value = LESSONS;
}

status.subscribe(({ is }) => {
  if (is === "left" || is === "failed") lessonsLeft.value = undefined;
  else if (is === "connected" && lessonsLeft.value) hasTriedPractice.value = true;
});

// The player is the host of a private room, which lets the page hold the bot back until it is wanted.
isInLobby.subscribe((isWaiting) => isWaiting && lessonsLeft.value && send({ type: "start" }));
lessonsLeft.subscribe((left) => left?.[0] === "aim" && send({ type: "setup", bots: 1 }));
