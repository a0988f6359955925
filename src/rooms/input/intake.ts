import type { Bot } from "../../bots/bot.ts";
import { sightOf } from "../../bots/sight.ts";
import { type Input, sanitizeInput } from "../../sim/input.ts";
import { seconds, TICK_MS } from "../../sim/units.ts";
import type { Player, World } from "../../sim/world.ts";
import type { Occupant } from "../match/occupant.ts";

/** Long enough to look away, or to watch a match to its end after falling early. */
const IDLE_TICKS = seconds(120);
const IDLE_FIGHT_TICKS = seconds(10);
/** For someone who never gets as far as a fight, as in a lobby. */
const ABANDONED_TICKS = seconds(30 * 60);

/** Gives every player their inputs for the tick that was due at `tickMs`. Gives how many were dropped. */
export function takeInputs(world: World, members: readonly Occupant[], tickMs: number): number {
  let dropped = 0;
  for (const member of members) {
    const { player, bot, pacer, connection } = member;
    if (bot && player) player.inputs.push(inputOf(bot, world, player));
    if (!player || world.phase === "waiting") member.restTicks++;
    if (!pacer || !connection) continue;
    connection.measureRoundTrip();
    const inputs = player?.inputs ?? [];
    dropped += pacer.take(inputs, tickMs);
    const arrivedTick = world.tick + 1 - pacer.waitedMs / TICK_MS;
    for (const input of inputs) input.viewTick = connection.rewind.bound(input.viewTick, arrivedTick);
    if (inputs.some(isAction)) markActive(world, member);
    else if (player && player.hp > 0 && world.phase === "playing") member.idleFightTicks++;
  }
  return dropped;
}

function inputOf(bot: Bot, world: World, player: Player): Input {
  const isInPlay = world.phase === "playing" && player.hp > 0;
  return bot.coast(isInPlay) ?? sanitizeInput(bot.think(sightOf(world, player)));
}

export function markActive(world: World, member: Occupant): void {
  member.activeTick = world.tick;
  member.idleFightTicks = member.restTicks = 0;
}

export function isIdle(world: World, member: Occupant): boolean {
  if (!member.pacer || member.spectator) return false;
  const quietTicks = world.tick - member.activeTick;
  const neglectsFight =
    member.idleFightTicks > IDLE_FIGHT_TICKS && quietTicks - member.restTicks > IDLE_TICKS;
  return neglectsFight || quietTicks > ABANDONED_TICKS;
}

function isAction({ moveX, moveY, fire, reload, special }: Input): boolean {
  return moveX !== 0 || moveY !== 0 || fire || reload || special;
}
