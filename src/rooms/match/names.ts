import unhomoglyph from "unhomoglyph";
import { MAX_NAME_LENGTH } from "../../wire/protocol.ts";

/** Room for the longest emoji, but not for a tower of accents. */
const MAX_LETTER_UNITS = 16;
/** White space, and the symbols that fonts draw as an empty cell. */
const BLANKS = /[\s\u2800\u3164\uffa0\ufffc\u{1d159}\u{13441}\u{13442}]+/gu;
/** Control characters, and the marks that would reverse the text around a name. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069]/gu;
const INVISIBLE = /[\p{Cf}\p{Default_Ignorable_Code_Point}]/gu;
const DRAWN = /[^\s\p{M}]/u;
const letters = new Intl.Segmenter();

export function cleanName(name: string): string {
  return cleanLine(name, MAX_NAME_LENGTH);
}

/** One line of at most `length` letters, or nothing if it would draw nothing. */
export function cleanLine(text: string, length: number): string {
  const cut = firstLetters(text.replace(BLANKS, " ").replace(UNPRINTABLE, "").trim(), length);
  return DRAWN.test(cut.replace(INVISIBLE, "")) ? cut : "";
}

/** The name, with a number after it if it could be mistaken for one of the others. */
export function distinctName(name: string, others: readonly string[]): string {
  const taken = new Set(others.flatMap(looksOf));
  let choice = name;
  for (let number = 2; looksOf(choice).some((look) => taken.has(look)); number++) {
    const suffix = ` ${number}`;
    choice = firstLetters(name, MAX_NAME_LENGTH - suffix.length) + suffix;
  }
  return choice;
}

/** Unicode's skeleton (UTS 39), which lookalikes share. Case is dropped both after and before, since "I" is like "l" and "i". */
function looksOf(name: string): string[] {
  const plain = name.normalize("NFKD").replace(INVISIBLE, "").replace(/ +/g, " ").trim();
  return [plain, plain.toLowerCase()].map((text) => unhomoglyph(text).toLowerCase());
}

function firstLetters(text: string, count: number): string {
  const kept: string[] = [];
  for (const { segment } of letters.segment(text)) {
    if (segment.length <= MAX_LETTER_UNITS && kept.push(segment) === count) break;
  }
  return kept.join("").trim();
}
