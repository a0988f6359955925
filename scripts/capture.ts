// Plays a match in Chromium, and saves a few seconds of it and its busiest frame in docs/media. Needs ffmpeg.
import { execFileSync } from "node:child_process";
import { mkdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { LOCAL_SERVER } from "./local-server.ts";
import { startServer } from "../src/server/server.ts";
import { tiles } from "../src/sim/units.ts";
import type { Player } from "../src/sim/world.ts";
import { Autopilot } from "./autopilot.ts";
import { launchChromium } from "./chromium.ts";
import { STEP_MS, stopClocks } from "./slow-motion.ts";
import { probeWebGl, skipDraws } from "./webgl-probe.ts";

const MEDIA_DIR = join(import.meta.dirname, "../docs/media");
const SETUP = { mode: "gems", map: "quarry" };
const PLAYER = { name: "You", character: "gunner", debug: "" };
const SECONDS = 5;
const STEPS_PER_PICTURE = 3;
const MAX_BYTES = 3_000_000;
/** The others who must be near for the recording to start. */
const CROWD = 4;

interface Picture {
  png: Buffer;
  /** The players and damage numbers that it shows. */
  action: number;
}

/** The others who are well inside the picture, and clear of the HUD. */
function crowdRound({ player, room }: Autopilot): number {
  const isNear = ({ x, y, hp }: Player): boolean =>
    hp > 0 && Math.abs(x - player.x) < tiles(10) && Math.abs(y - player.y - tiles(1)) < tiles(5.5);
  return room.controller.world.players.filter(isNear).length - 1;
}

async function record(pilot: Autopilot): Promise<Picture[]> {
  const { page, room } = pilot;
  await skipDraws(page, true);
  const step = await stopClocks(room, page);
  const play = async (steps: number): Promise<void> => {
    for (let left = steps; left > 0; left--) await step().then(() => pilot.steer());
  };

  const pictures: Picture[] = [];
  while (pictures.length * STEPS_PER_PICTURE * STEP_MS < 1000 * SECONDS) {
    await play(STEPS_PER_PICTURE - 1);
    // A take is dropped if the player falls or is left alone.
    if (pilot.player.hp === 0 || crowdRound(pilot) < 2 || room.controller.world.phase !== "playing")
      pictures.length = 0;
    const canStart = crowdRound(pilot) >= CROWD && pilot.player.hp > pilot.player.character.hp / 2;
    if (pictures.length === 0 && !canStart) continue;
    await skipDraws(page, false);
    await play(1);
    const action = await page.locator(".view-tag:visible, .view-damage:visible").count();
    pictures.push({ png: await page.screenshot(), action });
    await skipDraws(page, true);
  }
  return pictures;
}

/** Gives the size of the file. */
function save(name: string, pictures: readonly Picture[], encoding: string): number {
  const path = join(MEDIA_DIR, name);
  const source = `-v error -y -f image2pipe -framerate 1000/${STEPS_PER_PICTURE * STEP_MS} -i -`;
  const input = Buffer.concat(pictures.map(({ png }) => png));
  execFileSync("ffmpeg", [...`${source} ${encoding}`.split(" "), path], { input });
  const { size } = statSync(path);
  console.log(`${path}: ${Math.round(size / 1000)} kB`);
  return size;
}

execFileSync("ffmpeg", ["-version"]);
mkdirSync(MEDIA_DIR, { recursive: true });
const browser = await launchChromium();
const server = await startServer(LOCAL_SERVER);
try {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  await probeWebGl(page);
  const pictures = await record(await Autopilot.join(server, page, SETUP, PLAYER, "high"));
  save(
    "screenshot.jpg",
    [pictures.reduce((a, b) => (a.action >= b.action ? a : b))],
    "-q:v 2 -pix_fmt yuvj444p",
  );
  // Each frame is coded whole: libwebp_anim keeps blocks that barely change, which smears the ground.
  const fits = (quality: number): boolean =>
    save("play.webp", pictures, `-vf scale=800:-1 -c:v libwebp -quality ${quality} -loop 0`) < MAX_BYTES;
  if (![60, 50, 40, 30, 20].some(fits)) throw new Error(`play.webp is over ${MAX_BYTES} bytes.`);
} finally {
  await browser.close();
  await server.close();
}
