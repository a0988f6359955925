import { signal, type Signal } from "@preact/signals";
import { MATCH_ID, type MatchResult } from "../../../src/wire/result.ts";
import { ENDPOINT, fetchMatch } from "../../api.ts";
import type { RequestError } from "../../request.ts";
import { settings } from "../../settings.ts";
import { readReplay } from "../file/read-replay.ts";
import { type RefusalCode, ReplayRefusal } from "../file/refusal.ts";
import { Playback } from "../playback.ts";
import { ReplayPlayer } from "./replay-player.ts";

/* Getting a replay, from the server or from a file. */

export type Trouble = RefusalCode | "unknownMatch" | "unreachable";

export type Showing =
  | { is: "loading" | "choosing" }
  /** `matchId` is set if this server has it, so that a link leads to it. */
  | { is: "playing"; player: ReplayPlayer; matchId?: string }
  | { is: "resultOnly"; result: MatchResult }
  | { is: "failed"; trouble: Trouble };

const TIMEOUT_MS = 30_000;

export const showing: Signal<Showing> = signal({ is: "choosing" });
/** Why the latest file was refused. Whatever was playing goes on. */
export const refused: Signal<RefusalCode | undefined> = signal();

export async function openMatch(id: string, startMs: number): Promise<void> {
  const loading = (showing.value = { is: "loading" } as const);
  const found = await lookUp(id);
  if (found.is === "playing") found.player.seek(startMs);
  if (showing.value === loading) showing.value = found;
}

export async function openFile(file: Blob): Promise<void> {
  try {
    showing.value = { is: "playing", player: await playerOf(file) };
    refused.value = undefined;
    // The address named another match.
    const address = new URL(location.href);
    address.searchParams.set("match", "");
    address.searchParams.delete("t");
    history.replaceState(null, "", address);
  } catch (error) {
    refused.value = error instanceof ReplayRefusal ? error.code : "damaged";
  }
}

async function lookUp(id: string): Promise<Showing> {
  if (!MATCH_ID.test(id)) return { is: "failed", trouble: "unknownMatch" };
  try {
    const response = await fetch(`${ENDPOINT}api/matches/${id}/replay`, {
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    if (response.ok) return { is: "playing", player: await playerOf(await response.blob()), matchId: id };
    const result = await fetchMatch(id);
    return result.replay ? { is: "failed", trouble: "unreachable" } : { is: "resultOnly", result };
  } catch (error) {
    if (error instanceof ReplayRefusal) return { is: "failed", trouble: error.code };
    return {
      is: "failed",
      trouble: (error as RequestError).failure === "gone" ? "unknownMatch" : "unreachable",
    };
  }
}

async function playerOf(file: Blob): Promise<ReplayPlayer> {
  const replay = await readReplay(file);
  // A copy, which can still be downloaded if the file on disk has changed.
  return new ReplayPlayer(new Playback(replay), new Blob([await file.arrayBuffer()]), settings.name.value);
}
