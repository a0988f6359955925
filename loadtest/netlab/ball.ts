import type { Frame } from "../../client/net/frame.ts";
import { PICK_UP_REACH } from "../../src/sim/items.ts";
import { ballIn } from "../../src/sim/modes/ball-physics.ts";
import { warp } from "../../src/sim/players.ts";
import { random } from "../../src/sim/random.ts";
import { distance, type Point, tiles } from "../../src/sim/units.ts";
import { FIELD } from "./fields.ts";
import type { Measures } from "./measures.ts";
import { gameOf, type Row } from "./row.ts";
import type { Scene } from "./scenes.ts";
import type { Actor } from "./testbed.ts";
import { calmOf } from "./watchers.ts";

/** In the walled field's corridor, clear of its pillar. */
const SPOT: Point = { x: tiles(FIELD.side / 2 - 4), y: tiles(FIELD.side / 2) };
const CLICK_MS = 90;
/** While a stall holds a player's inputs back the ball rolls on, so they may miss it. The limit, as a share of kicks. */
const STALLED_SHARE = 0.03;
/** From a missed ball to the answer to the click that was meant to kick it. */
const FOUND_OUT_MS = 600;

export const BALL_ROW: Row = {
  title: "The ball: own pick-up, own kick drawn, at worst; corrections (between stalls)",
  scene: "ball",
  read({ ball: { pickUpFrames, calmPickUpFrames, kickFrames, corrections, calmCorrections } }) {
    const kicks = kickFrames.count;
    const frames = { pickUpFrames: pickUpFrames.most, kickFrames: kickFrames.most };
    const isPrompt = kicks > 0 && Math.max(calmPickUpFrames.most, kickFrames.most) <= 2;
    return {
      text: `${pickUpFrames.most} (${calmPickUpFrames.most}), ${kickFrames.most} frames; ${corrections} (${calmCorrections}) in ${kicks} kicks`,
      values: { ...frames, kicks, corrections, calmCorrections },
      holds: isPrompt && calmCorrections === 0 && corrections <= Math.ceil(kicks * STALLED_SHARE),
    };
  },
  control: {
    title: "the ball drawn where the server says",
    lineup: { ball: 1 },
    apply(actor) {
      const { local, replica } = gameOf(actor);
      const { items } = local.prediction;
      items.draw = (): ReturnType<typeof items.draw> => [...replica.read().items];
    },
  },
};

/** One player kicks the ball against the walls and runs to meet it, while the other stands far off. */
export function ballScene({ actors: [kicker, other], measures, seed, watch }: Scene): void {
  const { controller } = kicker.room;
  const { world } = controller;
  controller.start();
  world.phaseEndTick = world.tick + 1;
  warp(world, kicker.player, { x: SPOT.x - tiles(2), y: SPOT.y });
  warp(world, other.player, { x: tiles(2), y: tiles(2) });
  Object.assign(world.items[0], SPOT);
  kicker.script = kickScript(seed + 2);
  watch(() => watchBall(kicker, measures));
}

function kickScript(seed: number): Actor["script"] {
  let kicks = 0;
  let clickMs = -Infinity;
  return ({ self, items }, nowMs) => {
    const ball = ballIn(items);
    if (!self || !ball) return {};
    if (self.carrying && nowMs > clickMs + 4 * CLICK_MS) clickMs = nowMs + 100 + 400 * random(seed, kicks++);
    if (nowMs < clickMs + CLICK_MS) {
      const aim = { aimX: (SPOT.x - self.player.x) / 4, aimY: tiles(kicks % 3 ? 3 : -3) };
      return { ...aim, fire: nowMs >= clickMs, moveX: kicks % 2 ? 0.5 : -0.5 };
    }
    const gap = distance(self.player, ball) || 1;
    return { moveX: (ball.x - self.player.x) / gap, moveY: (ball.y - self.player.y) / gap };
  };
}

/** The frame that first reads the press, or first shows the ball within reach, counts as the first. */
function watchBall(actor: Actor, { ball: measured }: Measures): void {
  let pressedFrames = 0;
  let touchingFrames = 0;
  /** A kicker cannot take the ball back until it has left them. */
  let hasLeft = false;
  const touches = ({ self, items }: Frame): boolean => {
    const ball = ballIn(items);
    return !!self && !!ball && distance(self.player, ball) < PICK_UP_REACH;
  };
  const isCalm = calmOf([actor]);
  let corrections = actor.session.stats.corrections;
  actor.watchers.push((frame, before, intent) => {
    const [carries, carried] = [frame, before].map(({ self }) => self?.carrying !== undefined);
    pressedFrames = carried && (intent.fire || pressedFrames > 0) ? pressedFrames + 1 : 0;
    hasLeft = !carried && (hasLeft || !touches(frame));
    touchingFrames = hasLeft && touches(frame) ? touchingFrames + 1 : 0;
    const wasCalm = isCalm(frame.nowMs - FOUND_OUT_MS, frame.nowMs);
    if (carries && !carried) {
      measured.pickUpFrames.add(Math.max(1, touchingFrames));
      if (wasCalm) measured.calmPickUpFrames.add(Math.max(1, touchingFrames));
    }
    const letGo = carried && !carries;
    if (letGo && pressedFrames > 0) measured.kickFrames.add(pressedFrames);
    // With no press, a pick-up that was drawn has been taken back.
    const found = actor.session.stats.corrections - corrections + Number(letGo && pressedFrames === 0);
    corrections = actor.session.stats.corrections;
    measured.corrections += found;
    if (wasCalm) measured.calmCorrections += found;
  });
}
