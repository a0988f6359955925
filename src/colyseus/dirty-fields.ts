import {
  $changes,
  $refId,
  $values,
  type ChangeTree,
  encode,
  getEncodeDescriptor,
  type Iterator,
  OPERATION,
  type Schema,
  type StateView,
} from "@colyseus/schema";
import type { ScalarField } from "../wire/fields.ts";

/*
 * Most patches change only numbers, strings and booleans. A schema's setters and encoder take a fifth of the server's
 * CPU for those, so they are set and encoded here, in the same wire format. Colyseus still sends full states, and
 * whatever is added, removed, shown or hidden.
 */

/** The byte before an object's id. The fields that follow are that object's. */
const SWITCH_TO_OBJECT = 255;

/** The fields that one writer sets, in the order that it is given them. */
interface Layout {
  readonly indexes: readonly number[];
  readonly encoders: readonly ((bytes: Uint8Array, value: unknown, at: Iterator) => void)[];
  /** Their view tag, if they have one. */
  readonly tag: number | undefined;
}

/** A place in a patch, and the id of the object whose fields go there, if that is known. */
export interface Cursor extends Iterator {
  refId: number | undefined;
}

/**
 * Keeps some fields of a schema equal to what it is given, and notes which have changed since the last patch.
 * It must be given every scalar field but those that are `SetElsewhere`.
 */
export class DirtyFieldWriter<T extends Schema = Schema, SetElsewhere extends keyof T = never> {
  readonly target: T;
  readonly #values: unknown[];
  readonly #tree: ChangeTree;
  readonly #dirtyWriters: DirtyWriter[];
  #layout!: Layout;
  /** A bit for each field of the layout. */
  #dirty = 0;

  constructor(target: T, dirtyWriters: DirtyWriter[]) {
    this.target = target;
    this.#values = target[$values];
    this.#tree = (target as T & { [$changes]: ChangeTree })[$changes];
    this.#dirtyWriters = dirtyWriters;
  }

  /** Each call must give the same fields, in the same order. */
  set(fields: Pick<T, Exclude<ScalarField<T>, SetElsewhere>>): void {
    const { indexes } = (this.#layout ??= layoutOf(this.target, Object.keys(fields)));
    const values = this.#values;
    let changed = 0;
    let field = 0;
    for (const name in fields) {
      const value = fields[name as keyof typeof fields];
      if (value !== values[indexes[field]]) {
        values[indexes[field]] = value;
        changed |= 1 << field;
      }
      field++;
    }
    if (changed !== 0 && this.#dirty === 0) this.#dirtyWriters.push(this);
    this.#dirty |= changed;
  }

  /** With no view, whether everyone is sent these fields. With one, whether it is sent what not everyone is. */
  isSentTo(view: StateView | undefined): boolean {
    const tree = this.#tree;
    const { tag } = this.#layout;
    if (!tree.root) return false;
    if (!tree.isFiltered && tag === undefined) return !view;
    return view !== undefined && view.isVisible(tree) && (tag === undefined || view.hasTagOnTree(tree, tag));
  }

  encodeChanges(bytes: Uint8Array, at: Cursor): void {
    const { indexes, encoders } = this.#layout;
    const refId = this.target[$refId]!;
    if (at.refId !== refId) {
      bytes[at.offset++] = SWITCH_TO_OBJECT;
      encode.number(bytes, refId, at);
      at.refId = refId;
    }
    for (let field = 0; this.#dirty >>> field !== 0; field++) {
      if ((this.#dirty & (1 << field)) === 0) continue;
      bytes[at.offset++] = OPERATION.ADD | indexes[field];
      encoders[field](bytes, this.#values[indexes[field]], at);
    }
  }

  discardChanges(): void {
    this.#dirty = 0;
  }
}

/** What the serializer needs of a writer that has changes. */
export type DirtyWriter = Pick<DirtyFieldWriter, "isSentTo" | "encodeChanges" | "discardChanges">;

/** All rooms share them, so they stay in the processor's cache. */
const layouts = new Map<string, Layout>();

function layoutOf(target: Schema, given: readonly string[]): Layout {
  const { names, types, encoders, tags } = getEncodeDescriptor(target);
  const indexes = given.map((name) => names.indexOf(name));
  const key = JSON.stringify(indexes.map((index) => [index, types[index], tags[index]]));
  const tag = tags[indexes[0]];
  if (given.length > 31 || indexes.some((index) => tags[index] !== tag))
    throw new Error(
      `A writer takes up to 31 fields of one view tag, and these are not: ${given.join(", ")}.`,
    );
  if (!layouts.has(key))
    layouts.set(key, { indexes, encoders: indexes.map((index) => encoders[index]!), tag });
  return layouts.get(key)!;
}
