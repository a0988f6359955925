import { dropItem, type ItemKind } from "../items.ts";
import { seconds } from "../units.ts";
import { NOBODY, type World } from "../world.ts";
import type { Mode } from "./mode.ts";

const GEM_GAP_TICKS = seconds(5);
const MOST_GEMS = 29;
const GEMS_TO_HOLD = 10;
const HOLD_TICKS = seconds(15);

export const GEM: ItemKind = { id: "gem", onPickUp: (player) => player.loot++ };

export const gems: Mode = {
  id: "gems",
  rank: 3,
  title: "Gems",
  blurb: "Three against three. Gather ten gems from the centre and hold them for 15 seconds.",
  teamSize: 3,
  mapSide: 24,
  respawnTicks: seconds(3),
  limitTicks: seconds(210),
  scoreLabel: "Gems",
  figures: [{ id: "gems", label: "Gems", worth: 0.5, isHeld: true }],
  endings: { held: "The gems were held to the end of the count." },
  update(world) {
    const holderBefore = holder(world);
    world.scores.fill(0);
    for (const player of world.players) {
      world.scores[player.team] += player.loot;
      player.figures.gems = player.loot;
    }
    if (holder(world) !== holderBefore)
      world.holdEndTick = holder(world) === NOBODY ? 0 : world.tick + HOLD_TICKS;

    if ((world.tick - world.phaseStartTick) % GEM_GAP_TICKS !== 1) return;
    const lying = world.items.filter(({ rules }) => rules === GEM).length;
    if (lying + world.scores[0] + world.scores[1] < MOST_GEMS) dropItem(world, GEM, world.map.centre);
  },
  onKill(world, victim) {
    for (; victim.loot > 0; victim.loot--) dropItem(world, GEM, victim);
  },
  verdict: (world) =>
    world.holdEndTick !== 0 && world.tick >= world.holdEndTick
      ? { winner: holder(world), reason: "held" }
      : undefined,
  objectives: ({ map }) => [map.centre],
};

/** The team that has enough gems, and more than the other. */
function holder({ scores }: World): number {
  const ahead = scores[1] > scores[0] ? 1 : 0;
  return scores[ahead] >= GEMS_TO_HOLD && scores[0] !== scores[1] ? ahead : NOBODY;
}
