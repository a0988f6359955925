import { Command, Option } from "commander";
import { CHARACTERS, findCharacter } from "../../src/sim/characters.ts";
import { printTable } from "../table.ts";
import { type LabLink, type LinkName, LINKS } from "./links.ts";
import type { Measures } from "./measures.ts";
import type { Reading, Row } from "./row.ts";
import { ROWS } from "./rows.ts";
import { lineupFor, play } from "./scenes.ts";
import { Testbed } from "./testbed.ts";

const SECONDS = 100;
const CONTROL_SECONDS = 30;

const options = new Command("netlab")
  .description("Plays scripted duels over simulated links, and checks what each player is shown.")
  .option("--json", "print JSON instead of a table")
  .option("--seed <number>", "for the links and the players", Number, 1)
  .option("--real-time", "run on the wall clock, where a busy machine adds jitter of its own")
  .addOption(new Option("--link <name>", "play only one link, and no controls").choices(Object.keys(LINKS)))
  .addOption(
    new Option("--character <id>", "play the scenes that suit one character, and no controls").choices(
      CHARACTERS.map(({ id }) => id),
    ),
  )
  .parse()
  .opts<{ json?: boolean; seed: number; realTime?: boolean; link?: LinkName; character?: string }>();

const { seed } = options;
const character = findCharacter(options.character);
const playsControls = !options.link && !character;
const names = options.link ? [options.link] : (Object.keys(LINKS) as LinkName[]);
const linkOf = (name: LinkName): LabLink => LINKS[name];
const testbed = await Testbed.open({ realTime: options.realTime });
const results = ROWS.map(({ title }) => ({
  title,
  links: {} as Partial<Record<LinkName, Reading>>,
  /** The control of each link that loses packets. */
  webSocketOnly: {} as Partial<Record<LinkName, Reading>>,
  control: undefined as (Reading & { title: string }) | undefined,
}));

function record(
  into: "links" | "webSocketOnly",
  name: LinkName,
  measures: Measures,
  rows: readonly Row[],
): void {
  for (const row of rows) results[ROWS.indexOf(row)][into][name] = row.read(measures, linkOf(name).limits);
}

for (const name of names) {
  const link = linkOf(name);
  console.error(`Playing: ${link.title}`);
  const lineup = character ? lineupFor(character, link.lineup) : link.lineup;
  const measures = await play(testbed, { link, lineup, seconds: SECONDS, seed, character: character?.id });
  record(
    "links",
    name,
    measures,
    ROWS.filter(({ scene }) => (scene ? lineup[scene] : Object.keys(lineup).length > 0)),
  );
  if (!link.conditions.loss || !playsControls) continue;
  console.error("Control: WebSocket only");
  const control = await play(testbed, {
    link,
    lineup: { rifles: 3 },
    seconds: SECONDS,
    seed,
    webSocketOnly: true,
  });
  record(
    "webSocketOnly",
    name,
    control,
    ROWS.filter(({ scene }) => !scene || scene === "rifles"),
  );
}
for (const [index, row] of ROWS.entries()) {
  const { control } = row;
  if (!control || !playsControls) continue;
  console.error(`Control: ${control.title}`);
  const measures = await play(testbed, {
    link: LINKS.bad,
    lineup: control.lineup,
    seconds: CONTROL_SECONDS,
    seed,
    sabotage: control,
  });
  results[index].control = { ...row.read(measures, LINKS.bad.limits), title: control.title };
}
await testbed.close();

const misses = results.flatMap(({ title, links, webSocketOnly, control }, index) => [
  ...names
    .filter((name) => links[name]?.holds === false)
    .map((name) => `${title}: over the limit on the ${name} link`),
  ...names
    .filter((name) => links[name]?.enough === false)
    .map((name) => `${title}: too few shots, or too few near the edge, on the ${name} link`),
  ...names
    .filter((name) => ROWS[index].needsDatagrams && webSocketOnly[name]?.holds)
    .map((name) => `${title}: the WebSocket alone did not fail on the ${name} link`),
  ...(control?.holds ? [`${title}: the control did not fail`] : []),
]);

function printLinks(shown: readonly LinkName[], hasControls: boolean): void {
  if (shown.length === 0) return;
  printTable([
    ["", ...shown.map((name) => LINKS[name].title), ...(hasControls ? ["Control, on the bad link"] : [])],
    ...results
      .filter(({ links }) => shown.some((name) => links[name]))
      .map(({ title, links, webSocketOnly, control }) => [
        title,
        ...shown.map((name) => {
          const [reading, alone] = [links[name]?.text ?? "", webSocketOnly[name]?.text];
          return alone ? `${reading} [${alone}]` : reading;
        }),
        ...(hasControls ? [control ? `${control.title}: ${control.text}` : ""] : []),
      ]),
  ]);
  console.log();
}

if (options.json) {
  console.log(JSON.stringify({ seed, passed: misses.length === 0, misses, rows: results }, undefined, 2));
} else {
  printLinks(
    names.filter((name) => !linkOf(name).conditions.loss),
    playsControls,
  );
  printLinks(
    names.filter((name) => linkOf(name).conditions.loss),
    false,
  );
  if (playsControls) console.log("In square brackets: the same link with the WebSocket alone.");
  console.log(misses.length === 0 ? "Every row holds." : `Missed:\n${misses.join("\n")}`);
}
process.exitCode = misses.length === 0 ? 0 : 1;
