import { t } from "../../src/language/translate.ts";
import { type HallRefusal, MAX_ENTRANTS, namesOf, type ServedTournament } from "../../src/wire/tournament.ts";
import { shownName } from "../language/terms.ts";

const LAST_ROUNDS = [t("tournament.final"), t("tournament.semiFinals"), t("tournament.quarterFinals")];

const REFUSALS: Record<HallRefusal, string> = {
  badCommand: t("tournament.notAccepted"),
  noKey: t("tournament.notAccepted"),
  full: t("tournament.full", { most: MAX_ENTRANTS }),
  started: t("tournament.started"),
  removed: t("tournament.removed"),
  notEntered: t("tournament.notEntered"),
  partyFull: t("refusal.team_full"),
};

export function refusalInWords(code: unknown): string {
  return REFUSALS[code as HallRefusal] ?? t("tournament.noAnswer");
}

export function roundTitle({ pairings }: ServedTournament, round: number): string {
  return LAST_ROUNDS[(pairings.at(-1)?.round ?? 0) - round] ?? t("hud.round", { round });
}

/** Each name is isolated, so that one written right to left does not turn the words around it. */
export function listOfNames(names: readonly string[]): string {
  return names.map((name) => `\u2068${shownName({ name })}\u2069`).join(", ");
}

export function teamTitle(tournament: ServedTournament, team: number | null): string {
  return listOfNames(namesOf(tournament, team));
}

/** How things stand, for everyone alike. */
export function progressInWords(tournament: ServedTournament): string {
  const { status, paused, round, breakSecondsLeft, pairings, entrants } = tournament;
  if (status === "cancelled") return t("tournament.cancelled");
  if (status === "finished") return t("tournament.over");
  if (status === "gathering") return t("tournament.enteredSoFar", { count: entrants.length });
  const isLive = pairings.some(({ live }) => live);
  if (paused) return isLive ? t("tournament.willPause") : t("tournament.paused");
  if (breakSecondsLeft > 0)
    return t("tournament.roundIn", { round: roundTitle(tournament, round), seconds: breakSecondsLeft });
  return roundTitle(tournament, round);
}
