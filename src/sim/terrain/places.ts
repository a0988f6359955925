import { distanceSquared, type Point, UNITS_PER_TILE } from "../units.ts";
import { deriveGoals, deriveZone } from "./derived-places.ts";
import { cellAt, cellCentre } from "./grid.ts";
import { type Area, floorOf, type Layout, teamEnds } from "./layout.ts";

interface PlaceRules {
  /** One for each of two teams, at its own end. Otherwise a map has one in all. */
  readonly perTeam: boolean;
  /** For a map that marks none. */
  derive(layout: Layout): Area[];
}

/** A kind's name is also what marks it in a map file and in Tiled. */
export const PLACE_RULES = {
  goal: { perTeam: true, derive: deriveGoals },
  zone: { perTeam: false, derive: deriveZone },
} as const satisfies Record<string, PlaceRules>;

export type PlaceKind = keyof typeof PLACE_RULES;
export const PLACE_KINDS = Object.keys(PLACE_RULES) as readonly PlaceKind[];

/** A place as a map file, the room's state and `/api/maps` give it. */
export interface Mark extends Area {
  readonly kind: PlaceKind;
  /** The map's author did not mark it. */
  readonly derived?: boolean;
}

/** A part of the map that means something to a mode. */
export interface Place {
  readonly mark: Mark;
  /** Its edges, in units. */
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
  /** Its middle or, if nobody can walk there, its nearest tile that they can walk to. */
  readonly centre: Point;
  /** Its tiles that can be walked to. */
  readonly cells: readonly number[];
}

/** `goal[team]` is the goal that the team defends, and `zone[0]` is the zone. */
export type Places = Readonly<Record<PlaceKind, readonly Place[]>>;

export function isInside({ left, top, right, bottom }: Place, { x, y }: Point): boolean {
  return x >= left && x < right && y >= top && y < bottom;
}

export function isMarked(places: Places, kind: PlaceKind): boolean {
  return !places[kind][0].mark.derived;
}

export function marksOf(places: Places): Mark[] {
  return PLACE_KINDS.flatMap((kind) => places[kind].map(({ mark }) => mark));
}

/** `marks` must be checked: of each kind there are none, or as many as it needs. */
export function locatePlaces(layout: Layout, marks: readonly Mark[]): Places {
  const { spawns } = teamEnds(layout);
  const remoteness = ({ centre }: Place, team: number): number =>
    spawns[team].reduce((sum, spawn) => sum + distanceSquared(spawn, centre), 0);
  const towardsTeam1 = (place: Place): number => remoteness(place, 0) - remoteness(place, 1);
  const locate = (kind: PlaceKind): Place[] => {
    const given = marks.filter((mark) => mark.kind === kind);
    const derive = (): Mark[] =>
      PLACE_RULES[kind].derive(layout).map((area) => ({ kind, ...area, derived: true }));
    const places = (given.length > 0 ? given : derive()).map((mark) => toPlace(layout, mark));
    return places.sort((a, b) => towardsTeam1(a) - towardsTeam1(b));
  };
  return Object.fromEntries(PLACE_KINDS.map((kind) => [kind, locate(kind)])) as Record<PlaceKind, Place[]>;
}

export function toPlace(layout: Layout, mark: Mark): Place {
  const [left, top, right, bottom] = [mark.x, mark.y, mark.x + mark.width, mark.y + mark.height].map(
    (edge) => edge * UNITS_PER_TILE,
  );
  const middle = { x: (left + right) / 2, y: (top + bottom) / 2 };
  const cells = floorOf(layout, mark);
  const nearer = (a: Point, b: Point): Point =>
    distanceSquared(b, middle) < distanceSquared(a, middle) ? b : a;
  const isOpen = cells.length === 0 || cells.includes(cellAt(layout, middle));
  const centre = isOpen ? middle : cells.map((cell) => cellCentre(layout, cell)).reduce(nearer);
  return { mark, left, top, right, bottom, centre, cells };
}
