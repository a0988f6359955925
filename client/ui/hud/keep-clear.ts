import type { Point } from "../../../src/sim/units.ts";
import type { Frame } from "../../net/frame.ts";
import type { View } from "../../view/view.ts";

/* Keeps the HUD from hiding the fight. */

/** From the window's edge to beyond the score or the ammo, and to beyond a thumb on its stick. */
const BAR_REM = 7.2;
const THUMB_REM = 13;
const SEE_THROUGH =
  ".hud :is(nav, .tally, .feed li, .ammo, .special, .net-graph, .hint, .coach, .downfall, .spectating > *)";
const CHECK_MS = 200;
/** The box round a figure and its health bar, from the point that `toScreen` gives. */
const FIGURE_REM = { side: 1.5, above: 3.5, below: 1.2 };

let remPixels = 0;
let checkedAtMs = 0;
addEventListener("resize", () => (remPixels = 0));

function rem(): number {
  return (remPixels ||= Number.parseFloat(getComputedStyle(document.documentElement).fontSize));
}

/** How far the HUD reaches in from the window's sides (`x`), and from its top and bottom (`y`), in CSS pixels. */
export function hudReach(hasSticks: boolean): Point {
  return { x: hasSticks ? THUMB_REM * rem() : 0, y: BAR_REM * rem() };
}

/** Marks each part that has a fighter behind it. Call it before a frame changes the page, when measuring is free. */
export function markCovering(view: View, { players, nowMs }: Frame): void {
  if (nowMs - checkedAtMs < CHECK_MS) return;
  checkedAtMs = nowMs;
  const fighters = players
    .filter((player) => player.hp > 0 && view.sees(player))
    .map((player) => view.toScreen(player));
  const parts = [...document.querySelectorAll(SEE_THROUGH)].map((part) => ({
    part,
    box: part.getBoundingClientRect(),
  }));
  for (const { part, box } of parts) {
    const isCovering = fighters.some(
      ({ screenX, screenY }) =>
        screenX + FIGURE_REM.side * rem() > box.left &&
        screenX - FIGURE_REM.side * rem() < box.right &&
        screenY + FIGURE_REM.below * rem() > box.top &&
        screenY - FIGURE_REM.above * rem() < box.bottom,
    );
    part.toggleAttribute("data-covering", isCovering);
  }
}
