import { Command, Option } from "commander";
import { printTable } from "../table.ts";
import { type LinkName, type Reading, ROWS } from "./rows.ts";
import { type Lineup, LINKS, play } from "./scenes.ts";
import { Testbed } from "./testbed.ts";

const LINEUP: Lineup = { rifles: 6, guns: 4, closeGuns: 3, keys: 1, pushing: 1 };
const SECONDS = 100;
const CONTROL_SECONDS = 30;

const options = new Command("netlab")
  .description("Plays scripted duels over simulated links, and checks what each player is shown.")
  .option("--json", "print JSON instead of a table")
  .option("--seed <number>", "for the links and the players", Number, 1)
  .option("--real-time", "run on the wall clock, where a busy machine adds jitter of its own")
  .addOption(new Option("--link <name>", "play only one link, and no controls").choices(Object.keys(LINKS)))
  .parse()
  .opts<{ json?: boolean; seed: number; realTime?: boolean; link?: LinkName }>();

const { seed } = options;
const names = options.link ? [options.link] : (Object.keys(LINKS) as LinkName[]);
const testbed = await Testbed.open({ realTime: options.realTime });
const results = ROWS.map(({ title }) => ({
  title,
  links: {} as Record<string, Reading>,
  control: undefined as (Reading & { title: string }) | undefined,
}));

for (const name of names) {
  console.error(`Playing: ${LINKS[name].title}`);
  const measures = await play(testbed, { link: LINKS[name], lineup: LINEUP, seconds: SECONDS, seed });
  ROWS.forEach((row, index) => (results[index].links[name] = row.read(measures, name)));
}
for (const [index, row] of ROWS.entries()) {
  const { control } = row;
  if (!control || options.link) continue;
  console.error(`Control: ${control.title}`);
  const measures = await play(testbed, {
    link: LINKS.bad,
    lineup: control.lineup,
    seconds: CONTROL_SECONDS,
    seed,
    sabotage: control,
  });
  results[index].control = { ...row.read(measures, "bad"), title: control.title };
}
await testbed.close();

const misses = results.flatMap(({ title, links, control }) => [
  ...names
    .filter((name) => links[name].holds === false)
    .map((name) => `${title}: over the limit on the ${name} link`),
  ...names
    .filter((name) => links[name].enough === false)
    .map((name) => `${title}: too few shots, or too few near the edge, on the ${name} link`),
  ...(control?.holds ? [`${title}: the control did not fail`] : []),
]);

if (options.json) {
  console.log(JSON.stringify({ seed, passed: misses.length === 0, misses, rows: results }, undefined, 2));
} else {
  printTable([
    ["", ...names.map((name) => LINKS[name].title), "Control, on the bad link"],
    ...results.map(({ title, links, control }) => [
      title,
      ...names.map((name) => links[name].text),
      control ? `${control.title}: ${control.text}` : "",
    ]),
  ]);
  console.log(misses.length === 0 ? "\nEvery row holds." : `\nMissed:\n${misses.join("\n")}`);
}
process.exitCode = misses.length === 0 ? 0 : 1;
