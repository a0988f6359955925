import { type Kysely, sql } from "kysely";
import type { MatchResult } from "../wire/result.ts";
import type { MatchTables } from "./match-tables.ts";

/*
 * Finds the latest matches of the people who have a word in their name that starts with some text. An index by name
 * alone would have to sort every match of every "A…". This one is cut into blocks of consecutive matches, and a
 * search walks back through them until it has a page. Terms are UTF-8 bytes, which both databases order alike.
 */

/** Part of the stored format. Smaller blocks are more pages to read from a cold disk, and larger are more to sort. */
const BLOCK_MATCHES: number = 4096;
/** The first character, and each word of "Ada Byron", "xX_ada", "DarkLord", "R2" or "山田". */
const WORD_STARTS: RegExp =
  /^.|(?<![\p{L}\p{M}])\p{L}|(?<!\p{N})\p{N}|(?<=\p{Ll})\p{Lu}|[\p{sc=Han}\p{Extended_Pictographic}]/gu;
/** No UTF-8 text has this byte, so it sorts after every term with the same start. */
const LAST_BYTE: number = 0xff;

const blockOf = (seq: number): number => Math.floor(seq / BLOCK_MATCHES);
const toBytes = (text: string): Uint8Array => new TextEncoder().encode(text);

/** Without case and accents. */
function fold(text: string): string {
  return text
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]/g, "")
    .toLowerCase()
    .toUpperCase();
}

export function nameRows(seq: number, { players }: MatchResult): MatchTables["match_names"][] {
  const terms = players
    .filter(({ bot }) => !bot)
    .flatMap(({ name }) => [...name.matchAll(WORD_STARTS)].map(({ index }) => fold(name.slice(index))));
  return [...new Set(terms)].map((term) => ({ block: blockOf(seq), term: toBytes(term), seq }));
}

/** The `seq` of the latest `count` such matches below `before`. */
export async function searchNames(
  db: Kysely<MatchTables>,
  text: string,
  before: number,
  count: number,
): Promise<number[]> {
  const start = toBytes(fold(text));
  const fits = sql<boolean>`term >= ${start} and term < ${Uint8Array.of(...start, LAST_BYTE)} and seq < ${before}`;
  const { rows } = await sql<{ block: number; found: number }>`
    with recursive walk (block, found) as (
      select cast(${blockOf(before) + 1} as integer), cast(0 as bigint)
      union all
      select block - 1, found + (select count(distinct seq) from match_names where block = walk.block - 1 and ${fits})
      from walk where block > 0 and found < ${count}
    )
    select max(block) as block, found from walk where found > 0 group by found`.execute(db);
  if (rows.length === 0) return [];
  const blocks = rows.map(({ block }) => block);
  const found = await db
    .selectFrom("match_names")
    .select("seq")
    .distinct()
    .where("block", "in", blocks)
    .where(fits)
    .orderBy("seq", "desc")
    .limit(count)
    .execute();
  return found.map(({ seq }) => seq);
}
