import { Matrix4 } from "three";
import { type Attack, shapeOf } from "../../../src/sim/attacks/index.ts";
import { clamp, TICK_MS, TICKS_PER_SECOND } from "../../../src/sim/units.ts";
import { MAX_SEATS } from "../../../src/sim/world.ts";
import type { DrawnPlayer, Frame, Member } from "../../net/frame.ts";
import { TILES_PER_UNIT } from "../camera.ts";
import { GOLD, SIDE_COLORS, WHITE } from "../colors.ts";
import { figureOf } from "./figures.ts";
import { lookOf } from "../combat/looks/index.ts";
import type { Recoil } from "../combat/looks/look.ts";
import { STYLES } from "../combat/particle-styles.ts";
import type { Particles } from "../combat/particles.ts";
import { addFigure } from "./pose.ts";
import type { Model } from "../rendering/shapes.ts";
import { placed, type Solids } from "../rendering/solids.ts";
import { FLOOR_HEIGHT } from "../rendering/sprites.ts";
import type { Stage } from "../rendering/stage.ts";

const FIGURE_SIZE = 1.12;
/** Figures lean away from the camera, so that it sees faces and not only hats. */
const TO_CAMERA = new Matrix4().makeRotationX(-0.3);
const TURN_PER_SECOND = 22;
const STRIDE_RADIANS_PER_TILE = 5.2;
const RECOIL_MS = 240;
const FLINCH_MS = 200;
const ARRIVE_MS = 260;
const FALL_MS = 380;
const LIE_MS = 1300;
const VANISH_MS = 250;
const CONCEALED_TINT = 0xa8c4b0;
const FALLEN_TINT = 0xb0a8c0;

const AT_REST: Recoil = { kick: 0, sweep: 0, lift: 0, lean: 0 };

/** What the animation of one seat remembers between frames. */
class Puppet {
  yaw: number = 0;
  stridePhase: number = 0;
  /** 0…1, from standing to running. */
  pace: number = 0;
  attack: Attack | undefined;
  attackedMs: number = -Infinity;
  hitMs: number = -Infinity;
  arrivedMs: number = -Infinity;
  /** The last times at which they were drawn at all, and alive. */
  seenMs: number = -Infinity;
  aliveMs: number = -Infinity;
}

/** 1 at `sinceMs`, falling to 0 over `spanMs`. */
function fading(nowMs: number, sinceMs: number, spanMs: number): number {
  return clamp(1 - (nowMs - sinceMs) / spanMs, 0, 1);
}

const body = new Matrix4();
const lean = new Matrix4();

export class Players {
  readonly #stage: Stage;
  readonly #particles: Particles;
  readonly #puppets = Array.from({ length: MAX_SEATS }, () => new Puppet());
  readonly #solids = (model: Model): Solids => this.#stage.solids(model);

  constructor(stage: Stage, particles: Particles) {
    this.#stage = stage;
    this.#particles = particles;
  }

  /** Starts an animation. Someone who has just left their seat has none. */
  cue({ seat }: Member, moment: "attackedMs" | "hitMs" | "arrivedMs", attack?: Attack): void {
    const puppet = this.#puppets[seat] as Puppet | undefined;
    if (!puppet) return;
    puppet[moment] = this.#stage.nowMs;
    puppet.attack = attack ?? puppet.attack;
  }

  draw({ players, self }: Frame): void {
    for (const player of players) {
      const puppet = this.#puppets[player.member.seat] as Puppet | undefined;
      if (!puppet) continue;
      const x = player.x * TILES_PER_UNIT;
      const z = player.y * TILES_PER_UNIT;
      this.#advance(puppet, player);
      if (!this.#stage.camera.sees(x, z, 2)) continue;
      if (player.hp > 0) this.#drawMarks(puppet, player, x, z, player.side === "self" && self?.charge === 1);
      this.#drawFigure(puppet, player, x, z);
    }
  }

  #advance(puppet: Puppet, player: DrawnPlayer): void {
    const { nowMs, seconds } = this.#stage;
    const speed =
      player.hp > 0 ? Math.hypot(player.velocityX, player.velocityY) * TILES_PER_UNIT * TICKS_PER_SECOND : 0;
    // A shot leaves at once, so the turn towards it does too.
    const snaps = puppet.attackedMs === nowMs || nowMs - puppet.seenMs > 200;
    const eased = snaps ? 1 : 1 - Math.exp(-TURN_PER_SECOND * seconds);
    const toTurn = Math.atan2(player.faceX, player.faceY) - puppet.yaw;
    puppet.yaw += Math.atan2(Math.sin(toTurn), Math.cos(toTurn)) * eased;
    puppet.pace += (Math.min(1, speed / 2) - puppet.pace) * eased;
    puppet.stridePhase += Math.min(4, speed) * seconds * STRIDE_RADIANS_PER_TILE;
    puppet.seenMs = nowMs;
    if (player.hp > 0) puppet.aliveMs = nowMs;
  }

  /** The ring that tells the side by its shape, the shield, and what the feet kick up. */
  #drawMarks(
    puppet: Puppet,
    { side, shielded, concealed }: DrawnPlayer,
    x: number,
    z: number,
    charged: boolean,
  ): void {
    const { floor, air, nowMs } = this.#stage;
    const { attack, attackedMs, pace, yaw } = puppet;
    this.#stage.shadow(x + 0.05, z + 0.03, 0.4);
    floor.flat(
      side,
      x,
      FLOOR_HEIGHT,
      z,
      0.8,
      SIDE_COLORS[side],
      0.95,
      side === "self" ? Math.PI / 2 - yaw : nowMs / 1500,
    );
    if (charged) floor.flat("ring", x, FLOOR_HEIGHT, z, 0.78 + 0.05 * Math.sin(nowMs / 120), GOLD);
    if (charged) this.#particles.stream(STYLES.twinkle, 7, x, 0.3, z, GOLD);
    if (shielded) air.upright("bubble", x, 0.7, z - 0.2, 0.9 + 0.03 * Math.sin(nowMs / 90), 0x7fe3ff);
    if (!concealed) this.#particles.stream(STYLES.dust, 9 * pace, x, 0, z, WHITE);
    if (attack && shapeOf(attack).carry?.(attack, (nowMs - attackedMs) / TICK_MS)) {
      this.#particles.stream(STYLES.wake, 50, x - 0.5 * Math.sin(yaw), 0.3, z - 0.5 * Math.cos(yaw), WHITE);
    }
  }

  #drawFigure(puppet: Puppet, player: DrawnPlayer, x: number, z: number): void {
    const { nowMs } = this.#stage;
    const { attack, pace, stridePhase } = puppet;
    const remains = fading(nowMs, puppet.aliveMs + LIE_MS, VANISH_MS);
    if (remains === 0) return;
    const fallen = 1 - fading(nowMs, puppet.aliveMs, FALL_MS);
    const flinch = fading(nowMs, puppet.hitMs, FLINCH_MS);
    const arriving = fading(nowMs, puppet.arrivedMs, ARRIVE_MS);
    const motion = attack ? lookOf(attack).recoil(attack) : AT_REST;
    const recoil = fading(nowMs, puppet.attackedMs, motion.lastsMs ?? RECOIL_MS) ** 2;
    const breath = 0.02 * Math.sin(nowMs / 260 + player.member.seat);
    const stretch = 1 + breath - 0.16 * flinch + 0.6 * arriving;
    const size = FIGURE_SIZE * remains;
    const hop =
      0.09 * pace * Math.abs(Math.cos(stridePhase)) + 0.7 * Math.sin(Math.PI * fallen) + 0.3 * fallen;
    lean.makeRotationX(0.12 * pace + motion.lean * recoil - 0.25 * flinch - 1.5 * fallen);
    body.multiplyMatrices(
      placed(0, 0, 0, puppet.yaw + 0.1 * pace * Math.sin(stridePhase), size / stretch, size * stretch),
      lean,
    );
    if (player.hp > 0) body.premultiply(TO_CAMERA);
    addFigure(this.#solids, figureOf(player.member.character), body.setPosition(x, hop, z + 0.1), {
      stride: 0.24 * pace * Math.sin(stridePhase),
      kick: motion.kick * recoil,
      sweep: motion.sweep * recoil,
      lift: motion.lift * recoil + breath,
      tint: player.hp <= 0 ? FALLEN_TINT : player.concealed ? CONCEALED_TINT : WHITE,
      flash: Math.max(0.6 * flinch * flinch, arriving),
    });
  }
}
