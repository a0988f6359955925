// A first visit on a slow phone: how soon Play shows, and how soon a prompt tap on it gives a drawn match.
import type { Browser } from "playwright-core";
import { median, verdict } from "../measure/figures.ts";

const RUNS = 5;
const BYTES_A_SECOND = 1_600_000 / 8;
const ROUND_TRIP_MS = 150;
const CPU_SLOWDOWN = 4;
const REACTION_MS = 300;

/** From the start of loading. */
interface StartUp {
  playMs: number;
  matchMs: number;
}

declare global {
  var startUp: Promise<StartUp>;
}

/** Runs in the page. Something counts as shown once the frame that has it is over. */
function tapPlayWhenShown(reactionMs: number): void {
  const nextFrame = (): Promise<number> => new Promise(requestAnimationFrame);
  const shown = async (selector: string): Promise<number> => {
    while (!document.querySelector(selector)) await nextFrame();
    await nextFrame();
    await new Promise((resolve) => setTimeout(resolve));
    return performance.now();
  };
  globalThis.startUp = shown("button.play").then(async (playMs) => {
    setTimeout(() => document.querySelector<HTMLElement>("button.play")!.click(), reactionMs);
    return { playMs, matchMs: await shown(".view-tag[data-side=self]") };
  });
}

async function visit(browser: Browser, url: string): Promise<StartUp> {
  const page = await browser.newPage({
    viewport: { width: 640, height: 360 },
    hasTouch: true,
    isMobile: true,
  });
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", {
    offline: false,
    latency: ROUND_TRIP_MS,
    downloadThroughput: BYTES_A_SECOND,
    uploadThroughput: BYTES_A_SECOND,
  });
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: CPU_SLOWDOWN });
  await page.addInitScript(tapPlayWhenShown, REACTION_MS);
  await page.goto(url, { waitUntil: "commit" });
  return page.evaluate(() => startUp).finally(() => page.close());
}

/** `baselineUrl` is a server of another version, whose visits alternate with ours. */
export async function measureStartUp(browser: Browser, url: string, baselineUrl?: string): Promise<void> {
  const [ours, theirs]: StartUp[][] = [[], []];
  for (let run = 0; run < RUNS; run++) {
    ours.push(await visit(browser, url));
    if (baselineUrl) theirs.push(await visit(browser, baselineUrl));
  }
  const seconds = (runs: StartUp[], part: keyof StartUp): number[] => runs.map((run) => run[part] / 1000);
  for (const [name, runs] of Object.entries({ "This version": ours, Baseline: theirs })) {
    const list = (part: keyof StartUp): string =>
      seconds(runs, part)
        .map((each) => each.toFixed(2))
        .join(", ");
    if (runs.length > 0) console.log(`${name}: Play at ${list("playMs")} s; a match at ${list("matchMs")} s`);
  }
  const limit = baselineUrl ? Number(median(seconds(theirs, "matchMs")).toFixed(2)) : 5;
  verdict("Play is shown, median", median(seconds(ours, "playMs")), "≤", 1.2, " s");
  verdict("A match is drawn, median", median(seconds(ours, "matchMs")), "≤", limit, " s");
}
