import { DataSet, englishDataset, englishRecommendedTransformers, pattern, RegExpMatcher } from "obscenity";

/*
 * The word list and its disguises are the `obscenity` library's. It is made for sentences, and finds its words inside
 * Anushka, Dickinson and Fukuda. So in a name most of them count only as a whole word.
 */

type Phrase = { originalWord: string };

/** These are abuse wherever in a word they are spelt out. */
const NEVER_INNOCENT = new Set("bitch cunt fuck hitler nigga nigger retard slut tranny whore".split(" "));
/** What an insult puts before and after a listed word. */
const TRIMMINGS =
  /^(xx+|big|bull|dumb|eat|fat|jack|suckmy|your)|(xx+|bag|face|head|hole|lord|suck(er)?|wipe)s?$/g;
const ENDING = /^(|s|z|es|ed|er|ers|got|gots|ing|ist|y|ty)$/;
/** People are called these. */
const ALSO_NAMES = new Set("abbos abo bich cumming dick dyke fick fu phuc phuk".split(" "));

const words = new DataSet<Phrase>().addAll(englishDataset);
for (const [originalWord, spelling] of [
  ["hitler", pattern`hitler`],
  ["nigga", pattern`nigga`],
  ["nazi", pattern`nazi`],
] as const) {
  words.addPhrase((phrase) => phrase.setMetadata({ originalWord }).addPattern(spelling));
}
const matcher = new RegExpMatcher({ ...words.build(), ...englishRecommendedTransformers });

export function isAbusive(name: string): boolean {
  const plain = name.normalize("NFKD").replace(/[\p{M}\p{Default_Ignorable_Code_Point}]/gu, "");
  // Spaced-out letters are one word, and a capital in the middle may start another.
  const joined = plain.replace(/(?<![\p{L}\d])([\p{L}\d])[ ._-]+(?=[\p{L}\d](?![\p{L}\d]))/gu, "$1");
  const candidates = [...joined.split(/[\s._-]+/), ...joined.split(/[\s._-]+|(?<=\p{Ll})(?=\p{Lu}\p{Ll})/u)];
  return [...new Set(candidates)].some(isAbusiveWord);
}

function isAbusiveWord(written: string): boolean {
  // A number on the end is only a number: "A55" is nobody's insult.
  const word = written.replace(/\d+$/, "").toLowerCase();
  return !ALSO_NAMES.has(word) && [word, word.replace(TRIMMINGS, "")].some(hasListedWord);
}

function hasListedWord(word: string): boolean {
  return matcher.getAllMatches(word).some((match) => {
    const { originalWord = "" } = words.getPayloadWithPhraseMetadata(match).phraseMetadata ?? {};
    const [before, after] = [word.slice(0, match.startIndex), word.slice(match.endIndex + 1)];
    const isSpeltOut = word.length - before.length - after.length >= originalWord.length;
    return (NEVER_INNOCENT.has(originalWord) && isSpeltOut) || (!before && ENDING.test(after));
  });
}
