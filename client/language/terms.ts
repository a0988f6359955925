import { lookUp, t } from "../../src/language/translate.ts";
import { words } from "../../src/language/words.ts";
import type { Character } from "../../src/sim/characters.ts";
import { findMode } from "../../src/sim/modes/index.ts";
import { endingOf, type Mode } from "../../src/sim/modes/mode.ts";
import { teamLetter } from "../../src/sim/teams.ts";
import { DEFAULT_NAME } from "../../src/wire/protocol.ts";

/* Words whose English stands beside the rules. It shows wherever a catalogue's `terms` has no entry. */

/** An id may be from a stored match, of a mode that this release no longer has. */
export function modeTitle(mode: Mode | string): string {
  const { id, title } = typeof mode === "string" ? (findMode(mode) ?? { id: mode, title: mode }) : mode;
  return lookUp(`mode.${id}.title`) ?? title;
}

export function modeBlurb({ id, blurb }: Mode): string {
  return lookUp(`mode.${id}.blurb`) ?? blurb;
}

export function scoreLabel(mode: Mode): string | undefined {
  return lookUp(`mode.${mode.id}.score`) ?? mode.scoreLabel;
}

export function figureLabel(mode: Mode, id: string): string | undefined {
  return lookUp(`mode.${mode.id}.figure.${id}`) ?? mode.figures?.find((figure) => figure.id === id)?.label;
}

export function ending(mode: Mode, reason: string): string | undefined {
  const key = mode.endings?.[reason] ? `mode.${mode.id}.ending.${reason}` : `ending.${reason}`;
  return lookUp(key) ?? endingOf(mode, reason);
}

export function characterWords(character: Character, part: "title" | "attackBlurb" | "specialBlurb"): string {
  return lookUp(`character.${character.id}.${part}`) ?? character[part];
}

/** For what English calls by its id. A map goes by its title, or by its id where it has none. */
export function termFor(kind: "bot" | "map" | "paint" | "theme", name: string): string {
  return lookUp(`${kind}.${name.toLowerCase()}`) ?? name;
}

/** The names that the server gives: a bot's, and "Player" for someone with none. Either may have a number after it. */
export function shownName({ name, bot }: { name: string; bot?: boolean }): string {
  const [, word = "", number = ""] = /^(\w+)( \d+)?$/.exec(name) ?? [];
  if (bot && word) return termFor("bot", word) + number;
  return word === DEFAULT_NAME ? t("label.player") + number : name;
}

export function teamName(team: number): string {
  return t("team.name", { letter: teamLetter(team) });
}

/** In the page's language, with the browser's region if it speaks the same one. */
export function dateFormat(options: Intl.DateTimeFormatOptions): Intl.DateTimeFormat {
  const regional = navigator.languages.find((tag) => tag.startsWith(`${words.language}-`));
  return new Intl.DateTimeFormat(regional ?? words.language, options);
}
