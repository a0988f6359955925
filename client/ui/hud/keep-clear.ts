import type { Point } from "../../../src/sim/units.ts";
import type { Frame } from "../../net/frame.ts";
import type { View } from "../../view/view.ts";

/* Keeps the HUD from hiding the fight. */

/** From the window's edge to beyond the score or the ammo, and to beyond a thumb on its stick. */
const BAR_REM = 7.2;
const THUMB_REM = 13;
const SEE_THROUGH =
  ".hud :is(nav, .tally, .plate, .feed li, .ammo, .special, .net-graph, .hint, .banner, .coach, .downfall, .spectating > *)";
const CHECK_MS = 200;
/** The box round a figure and its health bar, from the point that `toScreen` gives. */
const FIGURE_REM = { side: 1.5, above: 3.5, below: 1.2 };
const ARROW_REM = { side: 1, above: 1, below: 1 };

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

/**
 * Marks each part that has a fighter or a name tag behind it, and each hint that has an arrow.
 * Call it before a frame changes the page, when measuring is free.
 */
export function markCovering(view: View, { players, nowMs }: Frame): void {
  if (nowMs - checkedAtMs < CHECK_MS) return;
  checkedAtMs = nowMs;
  const boxAt = (point: Point, { side, above, below }: typeof FIGURE_REM): DOMRect => {
    const { screenX, screenY } = view.toScreen(point);
    return new DOMRect(
      screenX - side * rem(),
      screenY - above * rem(),
      2 * side * rem(),
      (above + below) * rem(),
    );
  };
  const fighters = [
    ...players
      .filter((player) => player.hp > 0 && view.sees(player))
      .map((player) => boxAt(player, FIGURE_REM)),
    ...Array.from(document.querySelectorAll(".view-tag:not([hidden])"), (tag) => tag.getBoundingClientRect()),
  ];
  const arrows = view.arrows.map((arrow) => boxAt(arrow, ARROW_REM));
  const parts = Array.from(document.querySelectorAll(SEE_THROUGH), (part) => ({
    part,
    box: part.getBoundingClientRect(),
  }));
  for (const { part, box } of parts) {
    const isBehind = ({ left, right, top, bottom }: DOMRect): boolean =>
      right > box.left && left < box.right && bottom > box.top && top < box.bottom;
    part.toggleAttribute(
      "data-covering",
      fighters.some(isBehind) || (part.matches(".hint") && arrows.some(isBehind)),
    );
  }
}
