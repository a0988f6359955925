import type { InputHandle } from "@colyseus/sdk";
import { shapeOf } from "../../../src/sim/attacks/index.ts";
import type { Body } from "../../../src/sim/terrain/collision.ts";
import type { Input } from "../../../src/sim/input.ts";
import { isReloading, type Pawn, refillSteps } from "../../../src/sim/pawn.ts";
import type { Shot } from "../../../src/sim/combat/shot.ts";
import { clamp, type Point, seconds, TICK_MS } from "../../../src/sim/units.ts";
import { readFields } from "../../../src/wire/fields.ts";
import { type InputState, PAWN_FIELDS, type PlayerState } from "../../../src/wire/state.ts";
import type { EffectQueue } from "../effects.ts";
import type { DrawnItem, DrawnPlayer, Member, Self } from "../frame.ts";
import { InputClock } from "./input-clock.ts";
import { InputSampler } from "./input-sampler.ts";
import { PredictedTerrain } from "./predicted-terrain.ts";
import { type Backdrop, Prediction, type Surprises } from "./prediction.ts";
import type { Replica, Snapshot } from "../replica.ts";

/** With this many inputs unanswered the connection is as good as gone, and running on would only mean a longer way back. */
const MAX_UNACKNOWLEDGED = seconds(2);

interface FiredInput {
  readonly shot: Shot;
  readonly sequence: number;
  /** The server tick on which we expect it to run. */
  readonly tick: number;
  readonly viewTick: number;
}

/** The player at this screen: makes one input a step, predicts it, sends it, and reconciles when the server answers. */
export class LocalPlayer {
  readonly sampler: InputSampler = new InputSampler();
  readonly clock: InputClock = new InputClock();
  readonly prediction: Prediction;
  readonly terrain: PredictedTerrain;
  readonly #wire: InputHandle<InputState>;
  readonly #replica: Replica;
  readonly #effects: EffectQueue;
  #playerState: PlayerState;
  /** The other players and the crates, as of the latest patch. */
  #bodies: readonly Body[] = [];
  #others: Backdrop["players"] = [];
  #wasFiring = false;

  constructor(
    wire: InputHandle<InputState>,
    replica: Replica,
    effects: EffectQueue,
    member: Member,
    playerState: PlayerState,
  ) {
    this.#wire = wire;
    this.#replica = replica;
    this.#effects = effects;
    this.terrain = new PredictedTerrain(replica.map);
    this.#playerState = playerState;
    this.prediction = new Prediction(this.#serverPawn(member));
  }

  /** The server tick on which the latest input will run. */
  get tick(): number {
    return this.#replica.state.tick + this.#wire.pendingCount;
  }

  onPatch(
    member: Member,
    playerState: PlayerState,
    { players, items }: Snapshot,
    surprises: Surprises,
    nowMs: number,
  ): void {
    const { prediction, clock } = this;
    const { tick } = this.#replica.state;
    const chargeBefore = prediction.pawn.charge;
    this.#playerState = playerState;
    this.#others = this.#replica.roster.flatMap(({ sessionId, seat: id, team }) => {
      const seen = id === member.seat ? undefined : players.get(sessionId);
      return seen ? { id, team, x: seen.x, y: seen.y, hp: seen.hp } : [];
    });
    this.#bodies = [...this.#others, ...items];
    const predictedItems = items.filter(({ kind }) => this.#replica.mode.predicted?.kinds.includes(kind));
    this.terrain.onPatch(this.#replica.map, tick);
    clock.onPatch(tick, playerState.slackMs, prediction.acknowledge(this.#wire.lastProcessed), nowMs);
    clock.steer(this.tick + 1);
    prediction.reconcile(this.#serverPawn(member), predictedItems, surprises, (stepsAhead) =>
      this.#aroundAt(tick + stepsAhead),
    );
    if (prediction.pawn.charge > chargeBefore && prediction.pawn.charge >= member.character.fullCharge)
      this.#announce("charged");
  }

  /** Makes every step that has fallen due, and gives the shots that they fired. */
  advance(nowMs: number): FiredInput[] {
    const { prediction, clock, sampler } = this;
    const fired: FiredInput[] = [];
    for (let dueMs = clock.takeStep(nowMs); dueMs !== undefined; dueMs = clock.takeStep(nowMs)) {
      const around = this.#aroundAt(this.tick + 1);
      const input = sampler.take((move) => prediction.tryStep(move, around));
      if (this.#wire.pendingCount >= MAX_UNACKNOWLEDGED) continue;
      const before = { ...prediction.pawn };
      const shot = prediction.step(input, around);
      const sequence = this.#send(input, shot);
      prediction.remember(sequence, input, { dueMs, sentMs: nowMs });
      this.#announceAmmo(before, input, around);
      if (shot) this.terrain.foresee(shot, this.tick);
      if (shot) fired.push({ shot, sequence, tick: this.tick, viewTick: input.viewTick });
    }
    return fired;
  }

  describe(player: DrawnPlayer, items: readonly DrawnItem[], selfTick: number): Self {
    const { pawn } = this.prediction;
    const { respawnTick, x, y } = this.#playerState;
    const stepsLeft = pawn.refillStep - pawn.step + this.tick - selfTick;
    return {
      player,
      ammo: pawn.ammo,
      reserve: pawn.reserve,
      refill: pawn.refillStep === 0 ? undefined : clamp(1 - stepsLeft / refillSteps(pawn), 0, 1),
      charge: pawn.charge / pawn.character.fullCharge,
      carrying: items.find(({ carried, owner }) => carried && owner === pawn.id),
      respawnLeftMs:
        respawnTick === 0 ? undefined : Math.max(0, respawnTick - this.#replica.state.tick) * TICK_MS,
      server: { x, y },
    };
  }

  /** Only changed fields travel, so the aim and the view tick are left as they were when nothing needs them. */
  #send(input: Input, shot: Shot | undefined): number {
    const { data } = this.#wire;
    const { moveX, moveY, fire, reload, special } = input;
    Object.assign(data, { moveX, moveY, fire, reload, special, queueTarget: this.clock.queueTarget });
    if (fire || special) Object.assign(data, { aimX: input.aimX, aimY: input.aimY });
    data.viewTick = shot && shapeOf(shot.attack).rewinds ? input.viewTick : 0;
    return this.#wire.send();
  }

  /** Only a first prediction comes this way, so a replay repeats no sound. */
  #announceAmmo(before: Pawn, input: Input, { phase }: Backdrop): void {
    const { pawn } = this.prediction;
    const isPress = input.fire && !this.#wasFiring;
    this.#wasFiring = input.fire;
    if (pawn.hp === 0 || phase !== "playing") return;
    if (isReloading(pawn) && pawn.reserve > 0 && pawn.refillStep !== before.refillStep)
      this.#announce("reload");
    if (pawn.ammo > before.ammo) this.#announce("loaded");
    if (isPress && pawn.attackStep !== pawn.step && (before.ammo === 0 || isReloading(before)))
      this.#announce("empty");
  }

  #announce(kind: "reload" | "loaded" | "empty" | "charged"): void {
    const { x, y }: Point = this.prediction.pawn;
    this.#effects.now({ kind, x, y });
  }

  #aroundAt(tick: number): Backdrop {
    return {
      map: this.terrain.at(tick),
      mode: this.#replica.mode,
      tick,
      phase: this.#replica.phaseAt(tick),
      bodies: this.#bodies,
      players: this.#others,
    };
  }

  #serverPawn({ seat: id, team, character }: Member): Pawn {
    const { x, y, hp, stepBase } = this.#playerState;
    const step = stepBase + this.#wire.lastProcessed;
    return { id, team, character, x, y, hp, step, ...readFields(this.#playerState, PAWN_FIELDS) };
  }
}
