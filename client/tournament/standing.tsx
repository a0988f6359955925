import type { VNode } from "preact";
import { t } from "../../src/language/translate.ts";
import { CHARACTERS, findCharacter } from "../../src/sim/characters.ts";
import type { ServedPairing, ServedTournament } from "../../src/wire/tournament.ts";
import { joinRoom } from "../current-room.ts";
import { Icon } from "../ui/parts/icon.tsx";
import { CharacterPicker, Portrait } from "../ui/parts/pickers.tsx";
import { ownEntry, ownPairing, ownTeam, tellHall } from "./hall.ts";
import { TeamNames } from "./team-names.tsx";
import { refusalInWords, teamTitle } from "./words.ts";

type Props = { tournament: ServedTournament };

export function watch({ live }: ServedPairing): void {
  if (live) joinRoom(live.roomId, { spectate: true });
}

/** Where the reader stands, and what comes next for them. */
export function prospectInWords(tournament: ServedTournament): string | undefined {
  const [pairing, team] = [ownPairing.value, ownTeam.value];
  if (ownEntry.value?.removed) return refusalInWords("removed");
  if (!pairing || tournament.status === "cancelled") return undefined;
  if (pairing.winner === team) return t("tournament.won");
  const rival = pairing.sides.find((side) => side !== team) ?? null;
  if (pairing.winner !== null) {
    return pairing.decidedBy === "forfeit"
      ? t("tournament.forfeited")
      : t("tournament.knockedOut", { rival: teamTitle(tournament, rival) });
  }
  if (rival === null) return t("tournament.through");
  if (pairing.live) return t("tournament.matchOn", { rival: teamTitle(tournament, rival) });
  return pairing.matches.at(-1)?.winner === -1
    ? t("tournament.rematch", { rival: teamTitle(tournament, rival) })
    : t("tournament.next", { rival: teamTitle(tournament, rival) });
}

/** After the start: the reader's place, and the matches that they can watch. */
export function Standing({ tournament }: Props): VNode {
  const own = ownPairing.value;
  const prospect = prospectInWords(tournament);
  const isStillIn = tournament.status === "running" && own?.winner === null;
  const others = tournament.pairings.filter((pairing) => pairing.live && pairing !== own);
  return (
    <>
      <Champion tournament={tournament} />
      {prospect && <h3 aria-live="polite">{prospect}</h3>}
      {!prospect && tournament.status === "running" && <p>{t("tournament.canWatch")}</p>}
      {own?.live && (
        <button class="button primary" onClick={() => tellHall({ type: "play" })}>
          {t("tournament.joinMatch")}
        </button>
      )}
      {isStillIn && <CharacterPicker />}
      {!own?.live && others.length > 0 && (
        <ul class="live-matches" aria-label={t("tournament.toWatch")}>
          {others.map((pairing) => (
            <li key={pairing.id}>
              <span>
                {teamTitle(tournament, pairing.sides[0])} <b>{pairing.live?.scores.join(" – ")}</b>{" "}
                {teamTitle(tournament, pairing.sides[1])}
              </span>
              <button class="button minor" onClick={() => watch(pairing)}>
                {t("action.watch")}
              </button>
            </li>
          ))}
        </ul>
      )}
    </>
  );
}

export function Champion({ tournament }: Props): VNode | null {
  const team = tournament.pairings.at(-1)?.winner ?? null;
  if (team === null) return null;
  const members = tournament.entrants.filter(
    ({ id, removed }) => !removed && tournament.teams[team].includes(id),
  );
  return (
    <div class="champion">
      <div class="row">
        {members.map(({ id, character }) => (
          <Portrait key={id} character={findCharacter(character) ?? CHARACTERS[0]} />
        ))}
      </div>
      <div>
        <h3>
          <Icon name="crown" /> {members.length > 1 ? t("tournament.champions") : t("tournament.champion")}
        </h3>
        <h2>
          <TeamNames tournament={tournament} team={team} />
        </h2>
      </div>
    </div>
  );
}
