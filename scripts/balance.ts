// Plays seeded bot matches, prints who wins how often, and fails if anything is out of balance.
import { parseArgs } from "node:util";
import { printTable } from "../loadtest/table.ts";
import { type Character, CHARACTERS } from "../src/sim/characters.ts";
import { duel } from "../src/sim/modes/duel.ts";
import { MODES } from "../src/sim/modes/index.ts";
import { hasTwoSides } from "../src/sim/teams.ts";
import { hasRoomFor, NOBODY } from "../src/sim/world.ts";
import { type Skill, SKILLS } from "../src/wire/protocol.ts";
import {
  type Entrant,
  fillSeats,
  playOut,
  randomCharacter,
  shippedMaps,
  startBotMatch,
} from "./bot-match.ts";

/** Percentages of matches won. A draw counts as half a win. */
type Table = Record<string, Record<string, number>>;

const { values } = parseArgs({ options: { matches: { type: "string", default: "400" } } });
/** For each figure. With 400 the standard error is 2.5 points, so a fair map is four of them from a miss. */
const MATCHES: number = Number(values.matches);
if (!Number.isInteger(MATCHES) || MATCHES < 1) {
  console.error(`--matches must be a whole number from 1 up, not "${values.matches}"`);
  process.exit(2);
}
const maps = shippedMaps();

function percentWon(play: (seed: number) => { winner: number; team: number }): number {
  let wins = 0;
  for (let seed = 0; seed < MATCHES; seed++) {
    const { winner, team } = play(seed);
    wins += winner === team ? 1 : winner === NOBODY ? 0.5 : 0;
  }
  return Math.round((100 * wins) / MATCHES);
}

/** How often the first of a pair wins, over every map and from both sides. */
function duels(pair: (seed: number) => Entrant[]): number {
  return percentWon((seed) => {
    const team = seed % 2;
    const entrants = team === 0 ? pair(seed) : pair(seed).toReversed();
    return { team, winner: playOut(startBotMatch(maps[(seed >> 1) % maps.length], duel, entrants, seed)) };
  });
}

/** How often each character beats each other one. */
function pairingTable(skill: Skill): Table {
  const table: Table = Object.fromEntries(CHARACTERS.map(({ id }) => [id, {}]));
  CHARACTERS.forEach((first, index) => {
    for (const second of CHARACTERS.slice(index + 1)) {
      const percent = duels(() => [first, second].map((character) => ({ character, skill })));
      table[first.id][second.id] = percent;
      table[second.id][first.id] = 100 - percent;
    }
  });
  return table;
}

function overallTable(pairings: readonly Table[]): Table {
  const mean = (row: Table[string]): number =>
    Math.round(Object.values(row).reduce((sum, percent) => sum + percent) / (CHARACTERS.length - 1));
  const row = ({ id }: Character): Table[string] =>
    Object.fromEntries(SKILLS.map((skill, index) => [skill, mean(pairings[index][id])]));
  return Object.fromEntries(CHARACTERS.map((character) => [character.id, row(character)]));
}

function skillTable(better: Skill, worse: Skill): Table {
  const percent = duels((seed) =>
    [better, worse].map((skill, seat) => ({ skill, character: randomCharacter(seed, seat) })),
  );
  return { [better]: { [`against ${worse}`]: percent } };
}

/** Both teams get the same characters, so that only the side differs. Modes with marked places have a test of their own. */
function sideTable(): Table {
  const table: Table = {};
  for (const map of maps) {
    for (const mode of MODES.filter((mode) => hasTwoSides(mode) && !mode.places && hasRoomFor(map, mode))) {
      (table[map.id] ??= {})[mode.id] = percentWon((seed) => {
        const entrants = fillSeats(map, mode, (seat) => ({
          character: randomCharacter(seed, seat >> 1),
          skill: "normal",
        }));
        return { team: 0, winner: playOut(startBotMatch(map, mode, entrants, seed)) };
      });
    }
  }
  return table;
}

function report(title: string, table: Table, least: number, most: number): void {
  console.log(`\n${title}: % of ${MATCHES} matches won, which must be ${least} to ${most}`);
  const columns = [...new Set(Object.values(table).flatMap(Object.keys))];
  const cells = (row: Table[string]): string[] =>
    columns.map((column) => (column in row ? `${row[column]}%` : ""));
  printTable([["", ...columns], ...Object.entries(table).map(([name, row]) => [name, ...cells(row)])]);
  for (const [name, row] of Object.entries(table)) {
    for (const [column, percent] of Object.entries(row)) {
      if (percent >= least && percent <= most) continue;
      console.error(`Miss: ${name}, ${column}: ${percent}% is outside ${least} to ${most}`);
      process.exitCode = 1;
    }
  }
}

const pairings = SKILLS.map(pairingTable);
SKILLS.forEach((skill, index) => report(`Row against column, both ${skill}`, pairings[index], 25, 75));
report("Each character's duels against all the others", overallTable(pairings), 40, 60);
report("Duels between the furthest skills", skillTable("hard", "easy"), 85, 100);
const neighbours = { ...skillTable("hard", "normal"), ...skillTable("normal", "easy") };
report("Duels between neighbouring skills", neighbours, 65, 100);
report("The first team on each map", sideTable(), 40, 60);
