import type { VNode } from "preact";
import { t } from "../../../src/language/translate.ts";
import { type Character, CHARACTERS } from "../../../src/sim/characters.ts";
import { findMode, MODES } from "../../../src/sim/modes/index.ts";
import { matchHistory } from "../../history/recent-matches.ts";
import { modeBlurb, characterWords } from "../../language/terms.ts";
import { isPracticeOffered, startPractice } from "../../practice/practice.ts";
import { settings } from "../../settings.ts";
import { chosenCharacter, openRoom, playQuickly } from "../../current-room.ts";
import { dialog, menuPage } from "../panels.ts";
import { Choice } from "../parts/fields.tsx";
import { focusOnShow } from "../parts/focus.ts";
import { Icon, IconButton } from "../parts/icon.tsx";
import { Logo } from "../parts/logo.tsx";
import { CharacterPicker, ModePicker, NameField, Portrait } from "../parts/pickers.tsx";
import { RecentMatches, Wins } from "./history.tsx";

const PRACTICE_BOTS = [0, 1, 2, 3, 4, 5];
const TRAITS: Record<string, (character: Character) => number> = {
  [t("home.health")]: ({ hp }) => hp,
  [t("home.speed")]: ({ speed }) => speed,
  [t("home.range")]: ({ attack }) => attack.range,
};

export function Home(): VNode {
  const mode = findMode(settings.mode.value) ?? MODES[0];
  const play = (event: Event): void => {
    event.preventDefault();
    playQuickly();
  };
  return (
    <form class="screen home" onSubmit={play}>
      <header class="bar">
        <Logo />
        {isPracticeOffered.value && matchHistory.value.recent.length === 0 ? (
          <button type="button" class="button ready" title={t("home.learnHint")} onClick={startPractice}>
            {t("home.learn")}
          </button>
        ) : (
          <RecentMatches />
        )}
        <button
          type="button"
          class="button to-editor"
          aria-label={t("home.editor")}
          onClick={() => location.assign("editor")}
        >
          <Icon name="pencil" /> <span>{t("home.editor")}</span>
        </button>
        <NameField />
        <IconButton icon="sliders" label={t("settings.title")} onClick={() => (dialog.value = "settings")} />
      </header>
      <section class="fighter">
        <Hero character={chosenCharacter.value} />
        <CharacterPicker />
      </section>
      <section class="ways">
        <ModePicker value={mode} onChange={({ id }) => (settings.mode.value = id)} />
        <div class="about">
          <p>{modeBlurb(mode)}</p>
          <Wins of={`mode:${mode.id}`} />
          {mode.practice && (
            <div class="row">
              <b>{t("label.bots")}</b>
              <Choice
                label={t("label.bots")}
                look="segments"
                options={PRACTICE_BOTS}
                value={settings.practiceBots.value}
                onChange={(count) => (settings.practiceBots.value = count)}
              >
                {String}
              </Choice>
            </div>
          )}
        </div>
        <button class="button primary play" ref={focusOnShow}>
          {t("action.play")}
        </button>
        <div class="row even">
          <button type="button" class="button" onClick={() => openRoom({ mode: mode.id, lobby: true })}>
            <Icon name="people" /> {t("home.privateRoom")}
          </button>
          <button type="button" class="button" onClick={() => (menuPage.value = "rooms")}>
            <Icon name="list" /> {t("home.openRooms")}
          </button>
        </div>
      </section>
    </form>
  );
}

function Hero({ character }: { character: Character }): VNode {
  return (
    <div class="hero">
      <Portrait key={character.id} character={character} />
      <div class="facts">
        <h2>{characterWords(character, "title")}</h2>
        <dl class="traits">
          {Object.entries(TRAITS).map(([trait, measure]) => (
            <>
              <dt>{trait}</dt>
              <dd
                class="meter"
                style={{ "--fill": measure(character) / Math.max(...CHARACTERS.map(measure)) }}
              />
            </>
          ))}
        </dl>
        <p>
          <Icon name="target" /> {characterWords(character, "attackBlurb")}
        </p>
        <p>
          <Icon name="bolt" /> {characterWords(character, "specialBlurb")}
        </p>
        <Wins of={`character:${character.id}`} />
      </div>
    </div>
  );
}
