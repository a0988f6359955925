import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { t } from "../../../src/language/translate.ts";
import { type Character, CHARACTERS } from "../../../src/sim/characters.ts";
import { MODES } from "../../../src/sim/modes/index.ts";
import type { Mode } from "../../../src/sim/modes/mode.ts";
import { hasTwoSides } from "../../../src/sim/teams.ts";
import { MAX_NAME_LENGTH } from "../../../src/wire/protocol.ts";
import { modeTitle, characterWords } from "../../language/terms.ts";
import { settings } from "../../settings.ts";
import { chosenCharacter, chooseCharacter } from "../../current-room.ts";
import { Choice } from "./fields.tsx";
import { ModeIcon } from "./icon.tsx";

/** A row's place in its table picks its colour, so that a new row needs no style. */
function tintOf<T>(table: readonly T[], row: T): string {
  return `tint-${table.indexOf(row) % 6}`;
}

const pictures = signal<ReadonlyMap<string, string>>();

/** Its picture comes once the 3D code has loaded. Without WebGL it stays a plain tile. */
export function Portrait({ character }: { character: Character }): VNode {
  useEffect(() => {
    if (pictures.value) return undefined;
    // Painting holds up a slow phone, so it is left for later if the player has gone on meanwhile.
    let isShown = true;
    import("../../view/actors/portraits.ts")
      .then(({ paintPortraits }) => isShown && (pictures.value ??= paintPortraits()))
      .catch(() => {});
    return () => (isShown = false);
  }, []);
  const picture = pictures.value?.get(character.id);
  return (
    <span class={`portrait ${tintOf(CHARACTERS, character)}`}>
      {picture && <img src={picture} alt="" draggable={false} />}
    </span>
  );
}

export function CharacterPicker(): VNode {
  return (
    <Choice
      label={t("label.character")}
      look="characters"
      options={CHARACTERS}
      value={chosenCharacter.value}
      onChange={chooseCharacter}
    >
      {(character) => (
        <>
          <Portrait character={character} />
          <b>{characterWords(character, "title")}</b>
        </>
      )}
    </Choice>
  );
}

export function ModePicker(props: {
  value: Mode;
  onChange: (mode: Mode) => void;
  isLocked?: boolean;
}): VNode {
  return (
    <Choice
      label={t("label.mode")}
      look="modes"
      options={MODES}
      isDisabled={() => props.isLocked === true}
      {...props}
    >
      {(mode) => (
        <span class={`mode ${tintOf(MODES, mode)}`}>
          <ModeIcon mode={mode} />
          <b>{modeTitle(mode)}</b>
          <small>
            {mode.teamSize
              ? hasTwoSides(mode)
                ? t("teams.versus", { size: mode.teamSize })
                : t("teams.many", { teams: mode.teams ?? 2, size: mode.teamSize })
              : mode.practice
                ? t("teams.practice")
                : t("teams.none")}
          </small>
        </span>
      )}
    </Choice>
  );
}

export function NameField(): VNode {
  const keep = (typed: string): void => {
    const letters = [...new Intl.Segmenter().segment(typed)].map(({ segment }) => segment);
    // Set twice, so that the field is rendered again even if the cut gives the name that it had.
    settings.name.value = typed;
    settings.name.value = letters.slice(0, MAX_NAME_LENGTH).join("");
  };
  return (
    <input
      class="text name-field"
      aria-label={t("label.yourName")}
      placeholder={t("label.yourName")}
      autocomplete="nickname"
      dir="auto"
      spellcheck={false}
      value={settings.name.value}
      // Cutting the text while an input method is composing it would end the composition.
      onInput={({ currentTarget, isComposing }) =>
        isComposing ? (settings.name.value = currentTarget.value) : keep(currentTarget.value)
      }
    />
  );
}
