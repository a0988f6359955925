import type { Page } from "playwright-core";
import { describe, test } from "vitest";
import { eventually, inTheFight, useGame } from "../browser/tab.ts";
import { needs } from "../support/programs.ts";
import { type Cup, Entrant, keyOf, organise } from "../tournaments/entrant.ts";
import { expectToFit, LONGEST_NAMES, newPhone, press, SIZES } from "./phone.ts";

const [OWN_NAME, ...OTHER_NAMES] = LONGEST_NAMES;
const TITLE = "The Grand Winter Championship Cup";
const NEWS = "The final starts after a short break. Please stay near the stage, and keep this page open.";
const WALLS = [...SIZES, [1024, 768], [1920, 1080]];
const ON_A_WALL = { sizes: WALLS, isScripted: true };

needs("chromium")("in a tournament nothing overlaps, is cut off or is too small to tap", () => {
  const game = useGame();

  async function enter(cup: Cup, names: readonly string[]) {
    const entrants = names.map((name) => new Entrant(cup, name));
    for (const [index, entrant] of entrants.entries()) await entrant.join({ playerKey: keyOf(`${index}`) });
    return entrants;
  }

  /** The rooms of the round's matches, once they are all open. */
  async function liveRooms(cup: Cup, count: number) {
    const ids = async () => (await cup.read()).pairings.flatMap(({ live }) => live?.roomId ?? []);
    await eventually(ids).toHaveLength(count);
    return (await ids()).map(game.room);
  }

  /** Skips the countdown, and then keeps the gas away. */
  async function fight({ controller: { world } }: ReturnType<typeof game.room>) {
    await eventually(() => world.phase).not.toBe("waiting");
    if (world.phase === "countdown") world.phaseEndTick = world.tick + 1;
    await eventually(() => world.phase).toBe("playing");
    world.phaseStartTick += 100_000;
  }

  async function announce(cup: Cup, page: Page) {
    await cup.order("announce", { text: NEWS });
    await page.locator(".hall-notice").evaluate((notice) => (notice.style.animation = "none"));
  }

  /** Nobody is sent back to the hall, so the result stays to be measured. */
  function end(room: ReturnType<typeof game.room>) {
    room.move = () => {};
    room.command({ type: "end" });
  }

  describe.each(["en-GB", "ko-KR"])("in %s", (locale) => {
    test("an entrant's screens", async () => {
      const cup = await organise(game.server, { name: TITLE, mode: "knockout", forfeitSeconds: 300 });
      const others = await enter(cup, [...OTHER_NAMES, ...OTHER_NAMES.slice(0, 2)]);
      const page = await newPhone(game, locale);
      await game.visit(page, { tournament: "gone" });
      await page.getByRole("alert").waitFor();
      await expectToFit(page, "tournament-unknown");
      await game.visit(page, { tournament: cup.id });
      await page.locator(".hall .characters").waitFor();
      await expectToFit(page, "tournament-entry");
      await page.locator(".entry").dispatchEvent("submit");
      await page.locator(".entry h2").waitFor();
      await press(page, ".entrants button", ".party");
      await expectToFit(page, "tournament-entered");

      others[1].followsMoves = others[2].followsMoves = false;
      await cup.order("start");
      await page.locator(".versus [role=status]").waitFor();
      await expectToFit(page, "tournament-versus");
      const [room] = await liveRooms(cup, 1);
      for (const index of [1, 2]) {
        others[index].followsMoves = true;
        await others[index].join({ playerKey: keyOf(`${index}`) });
      }
      await fight(room);
      await inTheFight(page);
      await page.locator(".announcement .fleeting").waitFor({ state: "hidden" });
      await announce(cup, page);
      await expectToFit(page, "tournament-fight");
      await press(page, ".hud nav > :first-child", "dialog");
      await expectToFit(page, "tournament-menu");
      await page.keyboard.press("Escape");
      // Or the draw would be played again at once.
      await cup.order("pause");
      end(room);
      await page.locator(".results button").waitFor();
      await expectToFit(page, "tournament-outcome");
      await page.close();
      await cup.order("cancel");
    });

    test("an onlooker's screens", async () => {
      const cup = await organise(game.server, { name: TITLE, mode: "knockout", forfeitSeconds: 300 });
      await enter(cup, [...LONGEST_NAMES, ...OTHER_NAMES.slice(0, 2)]);
      await cup.order("start");
      await fight((await liveRooms(cup, 1))[0]);
      const page = await newPhone(game, locale);
      await game.visit(page, { tournament: cup.id });
      await page.locator(".live-matches").waitFor();
      await announce(cup, page);
      await expectToFit(page, "tournament-bracket");
      await press(page, ".live-matches button", ".watching-bar");
      await page.locator(".spectating").waitFor();
      await expectToFit(page, "tournament-watching");
      await press(page, ".watching-bar button", ".hall");
      await cup.order("correct", { pairing: 0, winner: 0 });
      await page.locator(".champion").waitFor();
      await expectToFit(page, "tournament-champions");
      await page.close();
    });

    test("the projector", async () => {
      const cup = await organise(game.server, {
        name: TITLE,
        mode: "duel",
        map: "arena",
        forfeitSeconds: 300,
      });
      const entrants = await enter(cup, [OWN_NAME, ...OTHER_NAMES]);
      const page = await newPhone(game, locale);
      await game.visit(page, { tournament: cup.id, projector: "" });
      await page.locator(".entrants li").first().waitFor();
      await expectToFit(page, "projector-gathering", ON_A_WALL);

      for (const entrant of entrants) entrant.followsMoves = false;
      await cup.order("start");
      await page.locator(".pairing").first().waitFor();
      await expectToFit(page, "projector-bracket", ON_A_WALL);

      for (const [index, entrant] of entrants.entries()) {
        entrant.followsMoves = true;
        await entrant.join({ playerKey: keyOf(`${index}`) });
      }
      const rooms = await liveRooms(cup, 2);
      await Promise.all(rooms.map(fight));
      // At the top and the bottom of the field, under the score.
      for (const { world } of rooms.map(({ controller }) => controller))
        for (const [index, player] of world.players.entries())
          Object.assign(player, { x: world.map.centre.x, y: world.map.centre.y * (0.15 + 1.7 * index) });
      await page.locator(".broadcast footer span").first().waitFor();
      await expectToFit(page, "projector-match", ON_A_WALL);
      for (const [width, height] of WALLS) {
        await page.setViewportSize({ width, height });
        await eventually(() => page.evaluate(coveredNames)).toEqual([false, false]);
      }

      rooms.forEach(end);
      await page.locator(".results").waitFor();
      await expectToFit(page, "projector-outcome");
      await cup.order("pause");
      for (const pairing of [0, 1, 2]) {
        const { sides } = (await cup.read()).pairings[pairing];
        await cup.order("correct", { pairing, winner: sides[0] });
      }
      await page.reload();
      await page.locator(".champion").waitFor();
      await expectToFit(page, "projector-champion", ON_A_WALL);

      const crowded = await organise(game.server, { name: TITLE, forfeitSeconds: 300 });
      for (const entrant of await enter(crowded, Array(5).fill(LONGEST_NAMES).flat()))
        entrant.followsMoves = false;
      await crowded.order("start");
      await game.visit(page, { tournament: crowded.id, projector: "" });
      await page.locator(".round-cards").waitFor();
      await expectToFit(page, "projector-round", ON_A_WALL);
      await crowded.order("cancel");
      await page.close();
    });
  });
});

/** For each fighter's name, whether a part of the projector's score lies over it. */
function coveredNames() {
  const boxes = (selector: string) =>
    [...document.querySelectorAll(selector)].map((part) => part.getBoundingClientRect());
  return boxes(".view-tag:not([hidden]) .view-name").map((name) =>
    boxes(".tally, .plate").some(
      (part) => part.bottom > name.top && part.left < name.right && part.right > name.left,
    ),
  );
}
