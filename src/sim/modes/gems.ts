import { dropItem } from "../items.ts";
import { seconds } from "../units.ts";
import { type Mode, NOBODY, type World } from "../world.ts";

const GEM_GAP_TICKS = seconds(5);
const MOST_GEMS = 29;
const GEMS_TO_HOLD = 10;
const HOLD_TICKS = seconds(15);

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
  update(world) {
    const holderBefore = holder(world);
    world.scores.fill(0);
    for (const player of world.players) world.scores[player.team] += player.gems;
    if (holder(world) !== holderBefore)
      world.holdEndTick = holder(world) === NOBODY ? 0 : world.tick + HOLD_TICKS;

    const isDue = (world.tick - world.phaseStartTick) % GEM_GAP_TICKS === 1;
    if (isDue && world.items.length + world.scores[0] + world.scores[1] < MOST_GEMS)
      dropItem(world, "gem", world.map.centre);
  },
  onKill(world, victim) {
    for (; victim.gems > 0; victim.gems--) dropItem(world, "gem", victim);
  },
  verdict: (world) =>
    world.holdEndTick !== 0 && world.tick >= world.holdEndTick ? holder(world) : undefined,
};

/** The team that has enough gems, and more than the other. */
function holder({ scores }: World): number {
  const ahead = scores[1] > scores[0] ? 1 : 0;
  return scores[ahead] >= GEMS_TO_HOLD && scores[0] !== scores[1] ? ahead : NOBODY;
}
