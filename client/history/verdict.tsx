import type { VNode } from "preact";
import { findMode } from "../../src/sim/modes/index.ts";
import { endingOf } from "../../src/sim/modes/mode.ts";
import { hasTwoSides, teamName } from "../../src/sim/teams.ts";
import { NOBODY } from "../../src/sim/world.ts";
import type { MatchResult } from "../../src/wire/result.ts";

/* A result in words, for the game and the monitor. A stored one may be of a mode that this release no longer has. */

/** `ownTeam` is the reader's, if they played. */
export function Verdict({ result, ownTeam }: { result: MatchResult; ownTeam?: number }): VNode {
  const { winner, players } = result;
  if (winner === NOBODY) return <>Nobody wins</>;
  const winners = players.filter(({ team, left }) => team === winner && !left);
  const [first, second] = winners.map(({ name }) => <bdi class="name">{name}</bdi>);
  const teamSize = findMode(result.mode)?.teamSize ?? 1;
  if (teamSize <= 2 && winners.length === 1) return <>{first} wins</>;
  if (teamSize <= 2 && winners.length === 2)
    return (
      <>
        {first} and {second} win
      </>
    );
  if (ownTeam === undefined) return <>{teamName(winner)} wins</>;
  return <>{ownTeam === winner ? "Your team wins" : "The other team wins"}</>;
}

/** Where two teams play for points: the reader's score first, or else the winner's. */
export function scoreOf({ mode, scores, winner }: MatchResult, ownTeam: number = winner): string | undefined {
  const known = findMode(mode);
  if (!known?.scoreLabel || !hasTwoSides(known)) return undefined;
  return (ownTeam === 1 ? scores.toReversed() : scores).join(" – ");
}

export function reasonOf({ mode, reason }: MatchResult): string | undefined {
  const known = findMode(mode);
  return known && endingOf(known, reason);
}

/** The mode's own columns. */
export function figuresOf({ mode, players }: MatchResult): { id: string; label: string }[] {
  const known = findMode(mode)?.figures;
  return Object.keys(players[0]?.figures ?? {}).map(
    (id) => known?.find((figure) => figure.id === id) ?? { id, label: id },
  );
}
