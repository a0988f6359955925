import { Matrix4, Vector3 } from "three";
import { t } from "../../src/language/translate.ts";
import { goalAt, kickPath } from "../../src/sim/modes/ball-physics.ts";
import type { Place } from "../../src/sim/terrain/places.ts";
import { NOBODY } from "../../src/sim/world.ts";
import { note, tune } from "../audio/sounds.ts";
import type { Frame } from "../net/frame.ts";
import { sideOfTeam } from "../net/sides.ts";
import type { ItemLook, Scene } from "../view/actors/item-look.ts";
import { TILES_PER_UNIT } from "../view/camera.ts";
import { GOLD, INK, SIDE_COLORS, WHITE } from "../view/colors.ts";
import { STYLES } from "../view/combat/particle-styles.ts";
import { ball as sphere, bead, type Model, plain, type Triple, tube } from "../view/rendering/shapes.ts";
import { placed } from "../view/rendering/solids.ts";
import { FLOOR_HEIGHT } from "../view/rendering/sprites.ts";
import type { Banner, ModeLook } from "./look.ts";
import { edgesOf, markPlace } from "./place-marks.ts";

const RADIUS = 0.33;
const NET_GAP_TILES = 1 / 3;
const DOT_GAP_TILES = 0.5;
const SUDDEN_DEATH_NOTICE_MS = 56_000;

const SPOTS: readonly Triple[] = [
  [1, 0, 0],
  [0, 1, 0],
  [0, 0, 1],
];
const BALL_MODEL: Model = [
  sphere(WHITE, [0, 0, 0], RADIUS),
  ...SPOTS.flatMap(([x, y, z]) =>
    [-0.19, 0.19].map((out) => plain(bead(0xff7a1a, [x * out, y * out, z * out], 0.17))),
  ),
];
const POST: Model = [tube(WHITE, [0, 0.45, 0], [0.08, 0.45, 0.08]), bead(WHITE, [0, 0.95, 0], 0.14)];

const KICK = [note("sine", 190, 60, 0.13, 0.6), note("noise", 2600, 700, 0.05, 0.25)];
const CHEER = [...tune("square", 0.09, 0.17, [12, 16, 19, 24, 19, 24]), note("noise", 3000, 5000, 1.1, 0.16)];
const GROAN = [...tune("triangle", 0.14, 0.35, [12, 8, 5]), note("noise", 2200, 700, 0.8, 0.14)];

/** There is one ball, so how it has turned is kept here. */
const spin = { turned: new Matrix4(), x: 0, z: 0 };
const [axis, turn, matrix] = [new Vector3(), new Matrix4(), new Matrix4()];

const ballLook: ItemLook = {
  color: WHITE,
  model: BALL_MODEL,
  releaseSound: KICK,
  draw({ stage, particles }, x, z, { carried }) {
    const [dx, dz] = [x - spin.x, z - spin.z];
    const moved = Math.hypot(dx, dz);
    if (moved > 0)
      spin.turned.premultiply(turn.makeRotationAxis(axis.set(dz, 0, -dx).normalize(), moved / RADIUS));
    Object.assign(spin, { x, z });
    stage.shadow(x + 0.05, z + 0.03, RADIUS);
    stage.solids(BALL_MODEL).add(matrix.copy(spin.turned).setPosition(x, RADIUS, z));
    if (carried) return;
    if (moved > 5 * stage.seconds) particles.stream(STYLES.wisp, 45, x, RADIUS, z, WHITE);
    // Over everything, so that it is found in a bush or behind a wall.
    const bob = 0.08 * Math.sin(stage.nowMs / 160);
    stage.floor.flat("ring", x, FLOOR_HEIGHT, z, 0.62 + bob / 2, GOLD);
    stage.air.upright("arrow", x, 1.5 + bob, z, 0.24, GOLD, 1, Math.PI / 2);
  },
};

export const ball: ModeLook = {
  items: { ball: ballLook },
  models: [POST],
  events: {
    goal: {
      mark: t("banner.goalMark"),
      sound: (effect, frame) =>
        sideOfScorers(frame, goalAt(frame.map, effect)) === "friend" ? CHEER : GROAN,
      play({ stage, particles }, effect) {
        const [x, z] = [effect.x * TILES_PER_UNIT, effect.y * TILES_PER_UNIT];
        particles.emit(STYLES.shockwave, x, 0.1, z, WHITE, 4);
        for (const color of [GOLD, WHITE, SIDE_COLORS.self])
          particles.emit(STYLES.stars, x, 0.6, z, color, 1.7);
        stage.camera.shake(0.15);
      },
    },
  },
  drawField(scene, frame) {
    frame.map.places.goal.forEach((goal, team) =>
      drawGoal(scene, goal, SIDE_COLORS[sideOfTeam(frame.match.mode, frame.self?.player.member.team, team)]),
    );
  },
  drawCarriersAim({ stage }, { map, self }, aim) {
    if (!self) return;
    const path = kickPath(map, self.player, aim, aim.special);
    const color = aim.special ? GOLD : WHITE;
    let last = { x: self.player.x * TILES_PER_UNIT, z: self.player.y * TILES_PER_UNIT };
    path.forEach((point, index) => {
      const [x, z] = [point.x * TILES_PER_UNIT, point.y * TILES_PER_UNIT];
      if (index === path.length - 1) return stage.air.flat("zone", x, RADIUS, z, 0.5, color);
      if (Math.hypot(x - last.x, z - last.z) < DOT_GAP_TILES) return;
      stage.air.flat("arrow", x, RADIUS, z, 0.24, color, 1, Math.atan2(z - last.z, x - last.x));
      last = { x, z };
    });
  },
  banner,
};

function sideOfScorers({ match, self }: Frame, defenders: number): ReturnType<typeof sideOfTeam> {
  return sideOfTeam(match.mode, self?.player.member.team, 1 - defenders);
}

function banner(frame: Frame): Banner | undefined {
  const { phase, modeState, roster, winner, leftMs = 0 } = frame.match;
  if (phase === "playing") {
    if (!modeState.suddenDeath) return undefined;
    const headline = leftMs > SUDDEN_DEATH_NOTICE_MS ? t("banner.suddenDeath") : undefined;
    return { headline, line: t("banner.nextGoalWins") };
  }
  if (winner === NOBODY) return undefined;
  const scorer = roster.find(({ seat }) => seat === modeState.scorer);
  const name = `\u2068${scorer?.name}\u2069`;
  const line =
    scorer && (scorer.team === winner ? t("banner.scores", { name }) : t("banner.ownGoal", { name }));
  return { headline: t("banner.goal"), line, side: sideOfScorers(frame, 1 - winner) };
}

/** A net on the ground in its defenders' colour, with a post at each corner. */
function drawGoal(scene: Scene, goal: Place, color: number): void {
  const { stage } = scene;
  const [left, top, right, bottom] = edgesOf(goal);
  markPlace(scene, goal, color, 0.55, INK);
  for (let x = left + NET_GAP_TILES; x < right - 0.01; x += NET_GAP_TILES)
    if (stage.camera.sees(x, (top + bottom) / 2, bottom - top))
      stage.floor.strip("solid", x, top, x, bottom, FLOOR_HEIGHT, 0.02, WHITE, 0.7);
  for (let z = top + NET_GAP_TILES; z < bottom - 0.01; z += NET_GAP_TILES)
    if (stage.camera.sees((left + right) / 2, z, right - left))
      stage.floor.strip("solid", left, z, right, z, FLOOR_HEIGHT, 0.02, WHITE, 0.7);
  for (const x of [left, right])
    for (const z of [top, bottom]) stage.solids(POST).add(placed(x, 0, z), color);
}
