import { batch } from "@preact/signals";
import { COUNTDOWN_SECONDS } from "../../../src/sim/match.ts";
import { distanceSquared } from "../../../src/sim/units.ts";
import { NOBODY } from "../../../src/sim/world.ts";
import type { Reading } from "../../input/device.ts";
import { modeLookOf } from "../../modes/index.ts";
import type { Frame } from "../../net/frame.ts";
import { me, readout, type Standing } from "../readout.ts";

const STANDING_FIELDS = [
  "id",
  "result",
  "mode",
  "phase",
  "round",
  "winner",
  "roster",
  "private",
  "host",
  "refereed",
  "rotatesMaps",
  "bots",
  "skill",
] as const;
const FEED_LENGTH = 4;
const FEED_MS = 5000;
/** A bar moves in this many steps, and CSS glides between them. */
const BAR_STEPS = 20;

let kills = 0;

export function updateReadout(frame: Frame, reading: Reading): void {
  const { match, self, map } = frame;
  const living = self && self.player.hp > 0 && match.phase === "playing" ? self.player : undefined;
  batch(() => {
    if (!isSameStanding(readout.match.value, frame))
      readout.match.value = { ...match, scores: [...match.scores], map };
    readout.secondsLeft.value = wholeSeconds(match.leftMs);
    readout.holdSeconds.value = wholeSeconds(match.holdLeftMs);
    readout.respawnSeconds.value = wholeSeconds(self?.respawnLeftMs);
    readout.ammo.value = self?.ammo ?? 0;
    readout.reserve.value = self?.reserve ?? 0;
    readout.refill.value = self?.refill === undefined ? undefined : barStep(self.refill);
    readout.charge.value = barStep(self?.charge ?? 0);
    readout.isInGas.value = !!living && distanceSquared(living, map.centre) >= match.safeRadius ** 2;
    readout.isHurt.value = !!living && living.hp <= living.maxHp / 3;
    readout.cursor.value = reading.cursor;
    readout.holdsScoreboard.value = reading.scoreboard === true;
    updateBanner(frame);
    updateFeed(frame);
  });
}

export function clearReadout(): void {
  readout.match.value = undefined;
  readout.feed.value = [];
  readout.downfall.value = undefined;
}

function isSameStanding(shown: Standing | undefined, { match, map }: Frame): boolean {
  return (
    shown?.map === map &&
    STANDING_FIELDS.every((field) => shown[field] === match[field]) &&
    match.scores.every((score, team) => score === shown.scores[team])
  );
}

function updateBanner(frame: Frame): void {
  const { mode, phase, leftMs = 0 } = frame.match;
  const isPause = phase === "countdown" && leftMs > COUNTDOWN_SECONDS * 1000;
  const banner = phase === "playing" || isPause ? modeLookOf(mode).banner?.(frame) : undefined;
  const shown = readout.banner.value;
  if ((["headline", "line", "side"] as const).some((part) => banner?.[part] !== shown?.[part]))
    readout.banner.value = banner;
}

function updateFeed({ effects, nowMs }: Frame): void {
  const { feed, downfall } = readout;
  if (feed.value.length > 0 && nowMs - feed.value[0].atMs > FEED_MS) feed.value = feed.value.slice(1);
  for (const effect of effects) {
    if (effect.kind !== "kill") continue;
    const kill = { key: kills++, atMs: nowMs, by: effect.by, to: effect.to, special: effect.special };
    feed.value = [...feed.value, kill].slice(-FEED_LENGTH);
    if (kill.to.sessionId === me.value?.sessionId) downfall.value = kill;
  }
  if (!me.value || me.value.alive || me.value.seat === NOBODY) downfall.value = undefined;
}

function wholeSeconds(ms: number | undefined): number | undefined {
  return ms === undefined ? undefined : Math.max(0, Math.ceil(ms / 1000));
}

function barStep(fraction: number): number {
  return Math.floor(fraction * BAR_STEPS) / BAR_STEPS;
}
