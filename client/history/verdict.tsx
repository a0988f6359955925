import type { VNode } from "preact";
import { t } from "../../src/language/translate.ts";
import { findMode } from "../../src/sim/modes/index.ts";

import { hasTwoSides } from "../../src/sim/teams.ts";
import { NOBODY } from "../../src/sim/world.ts";
import type { MatchResult } from "../../src/wire/result.ts";
import { rich } from "../language/rich.ts";
import { figureLabel, ending, shownName, teamName } from "../language/terms.ts";

/* A result in words, for the game and the monitor. A stored one may be of a mode that this release no longer has. */

/** `ownTeam` is the reader's, if they played. */
export function Verdict({ result, ownTeam }: { result: MatchResult; ownTeam?: number }): VNode {
  const { winner, players } = result;
  if (winner === NOBODY) return <>{t("verdict.nobody")}</>;
  const winners = players.filter(({ team, left }) => team === winner && !left);
  const [first, second] = winners.map((player) => <bdi class="name">{shownName(player)}</bdi>);
  const teamSize = findMode(result.mode)?.teamSize ?? 1;
  if (teamSize <= 2 && winners.length === 1) return <>{rich("verdict.one", { name: first })}</>;
  if (teamSize <= 2 && winners.length === 2) return <>{rich("verdict.two", { first, second })}</>;
  if (ownTeam === undefined) return <>{t("verdict.one", { name: teamName(winner) })}</>;
  return <>{ownTeam === winner ? t("verdict.ours") : t("verdict.theirs")}</>;
}

/** Where two teams play for points: the reader's score first, or else the winner's. */
export function scoreOf({ mode, scores, winner }: MatchResult, ownTeam: number = winner): string | undefined {
  const known = findMode(mode);
  if (!known?.scoreLabel || !hasTwoSides(known)) return undefined;
  return (ownTeam === 1 ? scores.toReversed() : scores).join(" – ");
}

export function reasonOf({ mode, reason }: MatchResult): string | undefined {
  const known = findMode(mode);
  return known && ending(known, reason);
}

/** The mode's own columns. */
export function figuresOf({ mode, players }: MatchResult): { id: string; label: string }[] {
  const known = findMode(mode);
  return Object.keys(players[0]?.figures ?? {}).map((id) => ({
    id,
    label: (known && figureLabel(known, id)) ?? id,
  }));
}
