import { applyDamage, heal } from "./combat/damage.ts";
import { lightFires } from "./combat/fire.ts";
import { advanceFlights, fireShots } from "./combat/flight.ts";
import { breatheGas } from "./gas.ts";
import { pickUpItems, updateItems } from "./items.ts";
import { advancePhase } from "./match.ts";
import { stepPawn } from "./pawn.ts";
import { respawnDue } from "./players.ts";
import { tilesBroken } from "./terrain/breaking.ts";
import { withChanges } from "./terrain/changes.ts";
import type { World } from "./world.ts";

/** One tick of the rules. Put each player's inputs in `player.inputs` first; read `shots` and `events` after. */
export function tickWorld(world: World): void {
  beginTick(world);
  stepPlayers(world);
  if (world.phase === "playing") {
    world.mode.predicted?.moveItems(world);
    fireShots(world);
    advanceFlights(world);
    breakTiles(world);
    lightFires(world);
    updateItems(world);
    breatheGas(world);
    applyDamage(world);
    heal(world);
    pickUpItems(world);
    respawnDue(world);
    world.mode.update?.(world);
  }
  advancePhase(world);
}

function beginTick(world: World): void {
  world.tick++;
  // Popping is far cheaper in V8 than setting `length`, and these are nearly always empty.
  while (world.shots.pop());
  while (world.launches.pop());
  while (world.hits.pop());
  while (world.impacts.pop());
  while (world.events.pop());
}

function stepPlayers(world: World): void {
  for (const owner of world.players) {
    for (let input = owner.inputs.shift(); input; input = owner.inputs.shift()) {
      const shot = stepPawn(owner, input, world);
      if (shot) world.shots.push({ owner, shot, viewTick: input.viewTick });
    }
    owner.history.record(world.tick, owner);
  }
}

function breakTiles(world: World): void {
  for (const impact of world.impacts)
    world.map = withChanges(world.map, tilesBroken(world.map, impact.source.attack, impact));
}
