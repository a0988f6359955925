import type { VNode } from "preact";
import { t } from "../../src/language/translate.ts";
import { CHARACTERS, findCharacter } from "../../src/sim/characters.ts";
import { findMode } from "../../src/sim/modes/index.ts";
import { MAX_ENTRANTS, type ServedEntrant, type ServedTournament } from "../../src/wire/tournament.ts";
import { identity } from "../current-room.ts";
import { rich } from "../language/rich.ts";
import { shownName } from "../language/terms.ts";
import { FittedName } from "../ui/parts/name.tsx";
import { CharacterPicker, NameField, Portrait } from "../ui/parts/pickers.tsx";
import { ownEntry, tellHall, wasRemoved } from "./hall.ts";
import { refusalInWords } from "./words.ts";

export function enterTournament(name: string | undefined = identity().name): void {
  tellHall({ type: "enter", name, character: identity().character });
}

/** Before the start: enter, choose a character, or withdraw. */
export function Entry({ tournament }: { tournament: ServedTournament }): VNode {
  const own = ownEntry.value;
  const isFull = tournament.entrants.length >= MAX_ENTRANTS;
  if (wasRemoved.value) return <p role="status">{refusalInWords("removed")}</p>;
  if (!own && isFull) return <p role="status">{refusalInWords("full")}</p>;
  const submit = (event: Event): void => {
    event.preventDefault();
    enterTournament();
  };
  return (
    <form class="stack entry" onSubmit={submit}>
      {own ? (
        <div role="status">
          <h2>{rich("tournament.entered", { name: <FittedName name={shownName(own)} side="self" /> })}</h2>
          <p>{t("tournament.keepOpen")}</p>
        </div>
      ) : (
        <NameField />
      )}
      <CharacterPicker />
      {!own && <button class="button primary">{t("tournament.enter")}</button>}
      <small>{t("tournament.rules", { seconds: tournament.forfeitSeconds })}</small>
      {own && (
        <button type="button" class="button minor" onClick={() => tellHall({ type: "withdraw" })}>
          {t("tournament.withdraw")}
        </button>
      )}
    </form>
  );
}

/** Who has come. In a team mode, friends team up here. */
export function Entrants({ tournament }: { tournament: ServedTournament }): VNode {
  const { entrants, mode } = tournament;
  const teamSize = findMode(mode)?.teamSize ?? 1;
  const own = ownEntry.value;
  const parties = [...new Set(entrants.map(({ party }) => party))].map((party) =>
    entrants.filter((entrant) => entrant.party === party),
  );
  return (
    <>
      {teamSize > 1 && <p>{t("tournament.teamRules", { size: teamSize })}</p>}
      {entrants.length === 0 && <p>{t("tournament.nobodyYet")}</p>}
      <ul class="entrants" aria-label={t("tournament.entrants")}>
        {parties.map((party) => (
          <li key={party[0].id} class={party.length > 1 ? "party" : undefined}>
            {party.map((entrant) => (
              <EntrantLine key={entrant.id} entrant={entrant} />
            ))}
            {own && party.includes(own) && party.length > 1 && (
              <button class="button minor" onClick={() => tellHall({ type: "party", with: null })}>
                {t("tournament.leaveTeam")}
              </button>
            )}
            {own && !party.includes(own) && party.length < teamSize && (
              <button class="button minor" onClick={() => tellHall({ type: "party", with: party[0].id })}>
                {t("tournament.teamUp")}
              </button>
            )}
          </li>
        ))}
      </ul>
    </>
  );
}

function EntrantLine({ entrant }: { entrant: ServedEntrant }): VNode {
  const isOwn = entrant === ownEntry.value;
  return (
    <div class={entrant.present ? "member" : "member away"}>
      <Portrait character={findCharacter(entrant.character) ?? CHARACTERS[0]} />
      <span class="who">
        <FittedName name={shownName(entrant)} side={isOwn ? "self" : ""} />{" "}
        {isOwn && <small class="tag">{t("tag.you")}</small>}
        {!entrant.present && <small class="tag">{t("tag.away")}</small>}
      </span>
    </div>
  );
}
