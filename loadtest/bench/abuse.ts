// What each abuse does to someone else's match: `npm run bench -- abuse [words of a title]`.
import { verdict } from "./measure/figures.ts";
import { printTable } from "../table.ts";
import { ABUSES } from "../abuse/abuses.ts";
import { type Outcome, witness } from "../abuse/run.ts";

const GAP_LIMIT_MS: number = 100;

const words = process.argv.slice(2).join(" ");
const outcomes: [string, Outcome][] = [];
for (const abuse of ABUSES.filter(({ title }) => title.includes(words)))
  outcomes.push([abuse.title, await witness(abuse)]);
if (outcomes.length === 0) throw new Error(`No abuse has "${words}" in its title.`);

printTable([
  ["Abuse", "Worst gap", "Refusals", "Memory"],
  ...outcomes.map(([title, { worstGapMs, refusals, memoryMb }]) => [
    title,
    `${worstGapMs.toFixed(0)} ms`,
    `${refusals}`,
    `${memoryMb.toFixed(0)} MB`,
  ]),
]);
const worstMs = Math.max(...outcomes.map(([, { worstGapMs }]) => worstGapMs));
verdict("The bystander's worst gap between patches", Math.floor(worstMs), "≤", GAP_LIMIT_MS - 1, " ms");
