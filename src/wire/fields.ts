import type { Schema } from "@colyseus/schema";

/** The names of a schema's numbers, strings and booleans. */
export type ScalarField<State> = {
  [Name in Exclude<keyof State, keyof Schema>]: State[Name] extends number | string | boolean ? Name : never;
}[Exclude<keyof State, keyof Schema>];

/** A plain copy of one group of a schema's fields, which later patches leave alone. */
export function readFields<State, Name extends keyof State>(
  state: State,
  group: Record<Name, unknown>,
): Pick<State, Name> {
  const copy = {} as Pick<State, Name>;
  for (const name in group) copy[name] = state[name];
  return copy;
}
