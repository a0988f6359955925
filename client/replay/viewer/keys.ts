import { type ReplayPlayer, WHOLE_MAP } from "./replay-player.ts";

const SKIP_MS = 5000;

/** By `KeyboardEvent.key`. */
const ACTIONS = new Map<string, (player: ReplayPlayer) => void>([
  [" ", (player) => player.togglePause()],
  ["ArrowLeft", (player) => player.seek(player.timeMs.value - SKIP_MS)],
  ["ArrowRight", (player) => player.seek(player.timeMs.value + SKIP_MS)],
  ["Home", (player) => player.seek(0)],
  ["End", (player) => player.seek(Infinity)],
  [",", (player) => step(player, -1)],
  [".", (player) => step(player, 1)],
  ["-", (player) => player.changeSpeed(-1)],
  ["+", (player) => player.changeSpeed(1)],
  ["=", (player) => player.changeSpeed(1)],
  ["ArrowUp", (player) => player.watchNext(-1)],
  ["ArrowDown", (player) => player.watchNext(1)],
  ["m", (player) => (player.watched.value = WHOLE_MAP)],
]);

function step(player: ReplayPlayer, ticks: number): void {
  const { tickMs } = player.playback.replay;
  player.isPaused.value = true;
  player.seek((Math.round(player.timeMs.value / tickMs) + ticks) * tickMs);
}

/** A dialog keeps all keys, a list those that choose from it, and a button the space that presses it. */
export function onKey(player: ReplayPlayer, event: KeyboardEvent): void {
  const { key, ctrlKey, metaKey, altKey } = event;
  const owners = ["dialog", key === " " && "button", (key === "ArrowUp" || key === "ArrowDown") && "select"];
  const action = ACTIONS.get(key);
  if (!action || ctrlKey || metaKey || altKey) return;
  if ((event.target as Element).closest(owners.filter(Boolean).join())) return;
  event.preventDefault();
  action(player);
}
