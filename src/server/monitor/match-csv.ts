import { stringify } from "csv-stringify/sync";
import type { ListedMatch } from "../../wire/result.ts";

const COLUMNS: string[] = (
  "match endedAt seconds mode map private reason " +
  "name character bot left team score place won best kills deaths damage figures"
).split(" ");
/** What a spreadsheet would turn into a number, a date, a time, a truth value or an error. */
const VALUE_WORDS: RegExp = /(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*|[ap]m?|e/gi;
const CONSTANT: RegExp = /^(true|false|#n\/a|#\w+[!?])$/i;

export const CSV_HEADER: string = csvHeader(COLUMNS);

/** With a byte order mark, without which Excel misreads every script but Latin. */
export function csvHeader(columns: string[]): string {
  return stringify([columns], { bom: true, record_delimiter: "windows" });
}

/** A leading apostrophe keeps a cell as text. The library adds one to whatever starts as a formula does. */
export function asText(text: string): string {
  const isValue = /\p{Nd}/u.test(text) ? !/\p{L}/u.test(text.replace(VALUE_WORDS, "")) : CONSTANT.test(text);
  // Where lists are separated by semicolons, a spreadsheet starts a new cell after one.
  return (isValue ? `'${text}` : text).replace(/;(?=[\s"]*[=+\-@])/g, ";'");
}

/** One row for each player of each match. */
export function csvRows(matches: readonly ListedMatch[]): string {
  const rows = matches.flatMap((match) =>
    match.players.map((player, index) => ({
      ...match,
      ...player,
      match: match.id,
      endedAt: match.endedAt.slice(0, 19).replace("T", " "),
      seconds: Math.round(match.durationMs / 1000),
      map: asText(match.map),
      name: asText(player.name),
      score: match.scores[player.team],
      won: player.team === match.winner && !player.left,
      best: index === match.best,
      figures: Object.entries(player.figures)
        .map(([id, value]) => `${id}: ${value}`)
        .join(", "),
    })),
  );
  return csvLines(rows, COLUMNS);
}

export function csvLines(rows: object[], columns: string[]): string {
  return stringify(rows, {
    columns,
    record_delimiter: "windows",
    escape_formulas: true,
    quoted_match: /[;\t\r\n]/,
    cast: { boolean: (value) => (value ? "1" : "0") },
  });
}
