import { computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { t } from "../../src/language/translate.ts";
import { findMode, MODES } from "../../src/sim/modes/index.ts";
import type { Mode } from "../../src/sim/modes/mode.ts";
import { hasRoomFor, seatCount } from "../../src/sim/world.ts";
import { createRoom } from "../api.ts";
import { enterRoom } from "../way-back.ts";
import { notice, reportFailure, wantedMode } from "./choices.ts";
import { checked, draft } from "./current-draft.ts";

/** The mode that was picked or, if the map has no room for it, the first that it has room for. */
export const playedMode: ReadonlySignal<Mode | undefined> = computed(() => {
  const { file: map } = checked.value;
  return map && [findMode(wantedMode.value) ?? MODES[0], ...MODES].find((mode) => hasRoomFor(map, mode));
});

export const isStarting: Signal<boolean> = signal(false);
// The browser's Back button may bring the page back just as it was left.
addEventListener("pageshow", () => (isStarting.value = false));

/** Opens a private room on the draft, and takes this tab into it. */
export async function play(company: "bots" | "friends"): Promise<void> {
  const { file: map, problems } = checked.value;
  const mode = playedMode.value;
  if (!map || !mode) {
    const lines = problems.filter(({ level }) => level === "error").map(({ message }) => message);
    notice.value = { title: t("editor.mendFirst"), lines: lines.slice(0, 3) };
    return;
  }
  if (isStarting.value) return;
  isStarting.value = true;
  try {
    const setup =
      company === "friends" ? { lobby: true } : mode.practice && { bots: seatCount(mode, map) - 1 };
    const { roomId } = await createRoom({ mode: mode.id, map: draft.value, ...setup });
    enterRoom(roomId);
  } catch (error) {
    isStarting.value = false;
    reportFailure(t("editor.cannotStart"), error);
  }
}
