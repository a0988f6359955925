import { CloseCode, ErrorCode } from "@colyseus/sdk";
import { t } from "../../../src/language/translate.ts";
import { Refusal, Removal } from "../../../src/wire/protocol.ts";

export type Failure =
  | "unreachable"
  | "full"
  | "gone"
  | "closed"
  | "disconnected"
  | "seatLost"
  | "replaced"
  | "removed"
  | "idle"
  | "stopped"
  | "outdated"
  | "busy"
  | "refused"
  | "broken";

const BY_REFUSAL: Record<number, Failure | undefined> = {
  [Refusal.badOptions]: "refused",
  [Refusal.removed]: "removed",
  [Refusal.noRoom]: "gone",
  [Refusal.full]: "full",
  [Refusal.outdated]: "outdated",
  [Refusal.tooMany]: "busy",
  [Refusal.unavailable]: "busy",
  [ErrorCode.MATCHMAKE_INVALID_ROOM_ID]: "gone",
  [ErrorCode.MATCHMAKE_EXPIRED]: "seatLost",
};

const BY_CLOSE_CODE: Record<number, Failure | undefined> = {
  [CloseCode.CONSENTED]: "closed",
  [CloseCode.SERVER_SHUTDOWN]: "stopped",
  [Removal.closed]: "closed",
  [Removal.replaced]: "replaced",
  [Removal.byHost]: "removed",
  [Removal.idle]: "idle",
  [Removal.badFrame]: "broken",
  [Removal.tooFast]: "broken",
  [Removal.roomFailed]: "broken",
};

/** For a close whose `Failure` does not name the cause. */
export function closeReason(code: number): string | undefined {
  if (code === Removal.badFrame) return t("refusal.bad_frame");
  return code === Removal.tooFast ? t("refusal.too_fast") : undefined;
}

/** Why a join failed. */
export function joinFailure(error: unknown): Failure {
  return BY_REFUSAL[(error as { code?: number }).code ?? 0] ?? "unreachable";
}

/** Why the server closed the socket, or nothing if it merely dropped and the seat may still be there. */
export function closeFailure(code: number): Failure | undefined {
  return BY_CLOSE_CODE[code];
}
