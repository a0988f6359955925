import { computed, type ReadonlySignal, signal, type Signal } from "@preact/signals";
import { training } from "../../src/sim/modes/training.ts";
import { Tile } from "../../src/sim/terrain/tiles.ts";
import { openRoom, status } from "../current-room.ts";
import { setting, settings } from "../settings.ts";

/* A newcomer's first half minute: a small field, one easy bot, and four things to try. */

export const LESSONS = ["move", "bush", "aim", "special"] as const;
export type Lesson = (typeof LESSONS)[number];

const TILES: Record<string, number> = { ".": Tile.ground, "#": Tile.wall, "*": Tile.bush, S: Tile.spawn };
/** The wall keeps the bot busy while the player finds their feet. */
const FIELD = [
  "..........................",
  "..........................",
  ".......***......***.......",
  ".......***..##..***.......",
  ".......***..##..***.......",
  "............##............",
  "..S.........##.........S..",
  "............##............",
  ".......***..##..***.......",
  ".......***..##..***.......",
  ".......***......***.......",
  "..........................",
  "..........................",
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
  openRoom({ mode: training.id, bots: 1, skill: "easy", map });
  lessonsLeft.value = LESSONS;
}

status.subscribe(({ is }) => {
  if (is === "left" || is === "failed") lessonsLeft.value = undefined;
  else if (is === "connected" && lessonsLeft.value) hasTriedPractice.value = true;
});
