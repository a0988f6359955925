import { type ItemFields, type ItemKind, placeItem } from "../items.ts";
import { pausePlay } from "../match.ts";
import { hasRoom } from "../terrain/collision.ts";
import { cellAt, type TileMap } from "../terrain/tile-map.ts";
import { type Point, seconds } from "../units.ts";
import type { World } from "../world.ts";
import { BALL_ID, ballIn, ballPhysics, goalScored } from "./ball-physics.ts";
import { addToFigure, emitModeEvent, type Mode } from "./mode.ts";

const GOALS_TO_WIN = 2;
const SUDDEN_DEATH_TICKS = seconds(60);

const BALL: ItemKind = { id: BALL_ID };

type BallState = {
  /** 1 once time has run out on a tie. */
  suddenDeath: number;
  /** The seat that last touched the ball before the latest goal. */
  scorer: number;
};

export const ball: Mode<BallState> = {
  id: "ball",
  rank: 4,
  title: "Ball",
  blurb: "Three against three. Walk into the ball to carry it, and attack to kick it. Two goals win.",
  teamSize: 3,
  mapSide: 24,
  places: ["goal"],
  respawnTicks: seconds(4),
  limitTicks: seconds(150),
  scoreLabel: "Goals",
  state: { suddenDeath: 0, scorer: -1 },
  events: ["goal"],
  figures: [{ id: "goals", label: "Goals", worth: 3 }],
  endings: { goals: "Two goals won it.", suddenDeath: "A goal in sudden death won it." },
  predicted: ballPhysics,
  beginRound: (world) => void placeItem(world, BALL, kickOffSpot(world.map)),
  update(world) {
    const { scores, modeState } = world;
    const thing = ballIn(world.items);
    const team = thing && goalScored(world.map, thing);
    if (thing && team !== undefined) award(world, thing, team);
    if (world.tick >= world.phaseEndTick && scores[0] === scores[1] && !modeState.suddenDeath) {
      modeState.suddenDeath = 1;
      world.phaseEndTick += SUDDEN_DEATH_TICKS;
    }
    if (team !== undefined && world.tick < world.phaseEndTick && !ball.verdict?.(world))
      pausePlay(world, team);
  },
  onKill({ items }, victim) {
    const thing = ballIn(items);
    if (thing?.carried && thing.owner === victim.id) thing.carried = false;
  },
  verdict({ scores, modeState }) {
    const winner = scores[1] > scores[0] ? 1 : 0;
    if (modeState.suddenDeath && scores[0] !== scores[1]) return { winner, reason: "suddenDeath" };
    return scores[winner] >= GOALS_TO_WIN ? { winner, reason: "goals" } : undefined;
  },
  objectives({ map, items }, { id, team }) {
    const thing = ballIn(items);
    if (!thing) return [];
    return thing.carried && thing.owner === id ? [map.places.goal[1 - team].centre] : [thing];
  },
};

function award(world: World<BallState>, { id, owner }: ItemFields, team: number): void {
  const scorer = world.players.find((player) => player.id === owner && player.team === team);
  if (scorer) addToFigure(scorer, "goals");
  world.scores[team]++;
  world.modeState.scorer = owner;
  emitModeEvent(world, "goal", owner, id);
}

/** Halfway between the goals. The map's centre is a whole tile, so it can be nearer to one of them. */
function kickOffSpot(map: TileMap): Point {
  const [one, other] = map.places.goal.map(({ centre }) => centre);
  const spot = { x: Math.round((one.x + other.x) / 2), y: Math.round((one.y + other.y) / 2) };
  return hasRoom(spot, map, []) && map.walk[cellAt(map, spot)] >= 0 ? spot : map.centre;
}
