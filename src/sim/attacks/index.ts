import type { Grid } from "../terrain/tile-map.ts";
import * as all from "./all.ts";
import { type Heading, pointOnPath } from "./path.ts";
import type { Course, Mover, Shape, Span } from "./shape.ts";

export type ShapeName = keyof typeof all;
export type AttackOf<Name extends ShapeName> = Parameters<(typeof all)[Name]["stopsAtBody"]>[0];
export type Attack = AttackOf<ShapeName>;

/** The type fails to hold if a shape is registered under another name than its attacks give. */
const SHAPES: {
  [Name in ShapeName]: AttackOf<Name> extends { shape: Name } ? Shape<AttackOf<Name>> : never;
} = {
  ...all,
};

export function shapeOf(attack: Attack): Shape<Attack> {
  return SHAPES[attack.shape];
}

export function lifeTicks(course: Course<Attack>): number {
  return shapeOf(course.attack).lifeTicks(course);
}

export function distanceAt(course: Course<Attack>, ageTicks: number): number {
  return shapeOf(course.attack).distanceAt(course, ageTicks);
}

export function pointAt(course: Course<Attack>, ageTicks: number): Heading {
  return pointOnPath(course.path, distanceAt(course, ageTicks));
}

/** What came of a span of a flight. */
export interface Meeting<Body> {
  /** In the order met. */
  readonly contacts: readonly { readonly body: Body; readonly distance: number }[];
  /** How far along its path it has got. */
  readonly distance: number;
  /** A body has ended it. */
  readonly isStopped: boolean;
}

/** What a shot meets in a span of its flight. The server asks this of the true bodies, and a client of the drawn ones. */
export function meet<Body extends Mover>(
  course: Course<Attack>,
  span: Span,
  bodies: readonly Body[],
  grid: Grid,
): Meeting<Body> {
  const shape = shapeOf(course.attack);
  const contacts: { body: Body; distance: number }[] = [];
  for (const body of bodies) {
    const touch = shape.touch(course, span, body, grid);
    if (touch) contacts.push({ body, distance: touch.distance });
  }
  contacts.sort((a, b) => a.distance - b.distance);
  return contacts.length > 0 && shape.stopsAtBody(course.attack)
    ? { contacts: [contacts[0]], distance: contacts[0].distance, isStopped: true }
    : { contacts, distance: shape.distanceAt(course, span.to), isStopped: false };
}
