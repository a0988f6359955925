import type { ComponentChildren, VNode } from "preact";
import { t } from "../../src/language/translate.ts";
import type { ServedPairing, ServedTournament } from "../../src/wire/tournament.ts";
import { roundTitle, teamTitle } from "./words.ts";
import "./bracket.css";

interface Props {
  tournament: ServedTournament;
  ownTeam?: number;
  /** Earlier rounds are left out. */
  firstRound?: number;
  /** Draws half from the left and half from the right, with the final between them. */
  isMirrored?: boolean;
  /** What goes under a pairing, beside its note. */
  children?: (pairing: ServedPairing) => ComponentChildren;
}

/** The same drawing serves the players, the projector and the organiser. */
export function Bracket(props: Props): VNode {
  const { tournament, firstRound = 1, isMirrored } = props;
  const rounds = [...new Set(tournament.pairings.map(({ round }) => round))]
    .filter((round) => round >= firstRound)
    .map((round) => tournament.pairings.filter((pairing) => pairing.round === round));
  const column = (pairings: ServedPairing[], leads: string): VNode => (
    <div key={pairings[0].id} class={`bracket-round ${leads}`} role="group">
      <h3>{roundTitle(tournament, pairings[0].round)}</h3>
      {pairings.map((pairing) => (
        <div key={pairing.id} class={pairings.length > 1 ? "bracket-cell forked" : "bracket-cell"}>
          <PairingCard {...props} pairing={pairing} />
        </div>
      ))}
    </div>
  );
  const early = rounds.slice(0, -1);
  const half = (round: ServedPairing[], which: number): ServedPairing[] =>
    round.slice((which * round.length) / 2, ((which + 1) * round.length) / 2);
  return (
    <div class="bracket" role="group" aria-label={t("tournament.bracket")}>
      {early.map((round) => column(isMirrored ? half(round, 0) : round, "rightwards"))}
      {rounds.slice(-1).map((final) => column(final, "final"))}
      {isMirrored && early.toReversed().map((round) => column(half(round, 1), "leftwards"))}
    </div>
  );
}

export function PairingCard({
  tournament,
  pairing,
  ownTeam,
  children,
}: Props & { pairing: ServedPairing }): VNode {
  const { sides, winner, decidedBy, live, matches } = pairing;
  const played = decidedBy === "match" ? matches.at(-1) : undefined;
  const scores = live && live.phase !== "waiting" ? live.scores : played?.scores;
  const note = noteOn(pairing);
  const kinds = [live && "live", decidedBy === "bye" && "bye", sides.includes(ownTeam ?? -1) && "own"];
  return (
    <div class={["pairing", ...kinds.filter(Boolean)].join(" ")}>
      {sides.map((team, side) => {
        const outcome = winner === null ? "" : team === winner ? "won" : "lost";
        const empty = decidedBy === "bye" ? t("tournament.bye") : "…";
        return (
          <div key={side} class={`pairing-side ${outcome} ${team === ownTeam ? "own" : ""}`}>
            <span>{team === null ? <i>{empty}</i> : teamTitle(tournament, team)}</span>
            <b>{scores?.[side] ?? (outcome === "won" ? "✓" : "")}</b>
          </div>
        );
      })}
      <div class="pairing-foot">
        {note && <small>{note}</small>}
        {children?.(pairing)}
      </div>
    </div>
  );
}

function noteOn({ live, decidedBy, matches }: ServedPairing): string | undefined {
  if (live)
    return live.phase === "waiting"
      ? t("tournament.waitingSeconds", { seconds: live.secondsLeft })
      : t("tournament.live");
  if (decidedBy === "forfeit") return t("tournament.forfeit");
  if (decidedBy === "organiser") return t("tournament.ruling");
  return !decidedBy && matches.at(-1)?.winner === -1 ? t("tournament.drawn") : undefined;
}
