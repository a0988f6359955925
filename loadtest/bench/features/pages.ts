import type { Browser, Page } from "playwright-core";
import { pino } from "pino";
import { fragmentOf } from "../../../client/editor/saving/map-link.ts";
import { readReplay } from "../../../client/replay/file/read-replay.ts";
import { shippedMaps } from "../../../scripts/bot-match.ts";
import { launchChromium } from "../../../scripts/chromium.ts";
import { recordBotMatch } from "../../../scripts/recorded-match.ts";
import { readGrid } from "../../../src/maps/grid-format.ts";
import { deathmatch } from "../../../src/sim/modes/deathmatch.ts";
import { openStorage } from "../../../src/storage/storage.ts";
import { ADMIN_LOGIN } from "../crowd/request.ts";
import { median } from "../measure/figures.ts";
import type { Subject } from "../measure/subject-process.ts";
import type { Timing } from "./server-time.ts";
import { mapOfSize, type Size } from "./sizes.ts";

const RUNS = 3;
const MONITOR = "/monitor/matchmaking";

interface Visit {
  title: string;
  growth: Timing["growth"];
  path: string;
  /** Selectors of what is pressed, in turn. */
  presses?: string[];
  /** The selector of what the visitor came for. */
  shows: string;
}

/** Times a first visit to each feature's page, on a server that `timeServerJobs` has filled. */
export async function timePages(subject: Subject, size: Size): Promise<Timing[]> {
  const [{ id: cup }] = await subject.request<{ id: string }[]>(`${MONITOR}/tournaments`);
  const match = await storeReplay(subject.dataDir, size);
  const mapLink = `/editor${fragmentOf(readGrid(mapOfSize(size), () => {}))}`;
  const visits: Visit[] = [
    { title: "Home", growth: "flat", path: "/", shows: "button.play" },
    { title: "Open rooms", growth: "flat", path: "/", presses: ["text=Open rooms"], shows: "li.room" },
    { title: "A replay", growth: "linear", path: `/?match=${match}`, shows: ".view-tag" },
    {
      title: "A map's link",
      growth: "linear",
      path: mapLink,
      presses: ["text=Edit a copy"],
      shows: ".verdict",
    },
    { title: "A bracket", growth: "linear", path: `/?tournament=${cup}`, shows: ".pairing" },
    { title: "The projector", growth: "linear", path: `/?tournament=${cup}&projector`, shows: ".pairing" },
    { title: "The monitor's rooms", growth: "linear", path: `${MONITOR}#rooms`, shows: "article.room" },
    { title: "Its tournament", growth: "linear", path: `${MONITOR}#tournaments`, shows: ".pairing" },
    { title: "Its matches", growth: "flat", path: `${MONITOR}#matches`, shows: ".matches details" },
    { title: "Its maps", growth: "linear", path: `${MONITOR}#maps`, shows: "[aria-label=published-0]" },
  ];
  const browser = await launchChromium();
  const timings: Timing[] = [];
  try {
    for (const visit of visits) {
      const times: number[] = [];
      for (let run = 0; run < RUNS; run++) times.push(await cpuMsOfVisit(browser, subject.url, visit));
      timings.push({ title: `Page: ${visit.title}`, growth: visit.growth, cpuMs: median(times) });
    }
  } finally {
    await browser.close();
  }
  return timings;
}

/** The page's main thread, with nothing cached, until it has painted what the visitor came for. */
async function cpuMsOfVisit(
  browser: Browser,
  url: string,
  { path, presses = [], shows }: Visit,
): Promise<number> {
  const page: Page = await browser.newPage({
    viewport: { width: 1024, height: 576 },
    httpCredentials: ADMIN_LOGIN,
  });
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  await page.goto(url + path, { waitUntil: "commit" });
  for (const selector of presses) await page.locator(selector).click();
  await page.locator(shows).first().waitFor({ state: "attached" });
  await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))));
  const { metrics } = await devtools.send("Performance.getMetrics");
  await page.close();
  return 1000 * metrics.find(({ name }) => name === "TaskDuration")!.value;
}

/** Gives the match's id. */
async function storeReplay(folder: string, { replayTicks }: Size): Promise<string> {
  const replay = await recordBotMatch(shippedMaps()[0], { ...deathmatch, limitTicks: replayTicks }, 1);
  const { result } = await readReplay(new Blob([replay as BlobPart]));
  const storage = await openStorage({ folder }, Infinity, pino({ level: "silent" }));
  await storage.matches.save([{ result, private: false, replay }], Infinity);
  await storage.close();
  return result.id;
}
