import type { NetGame } from "../../client/net/net-game.ts";
import type { Limits } from "./links.ts";
import type { Measures } from "./measures.ts";
import type { Lineup, Sabotage } from "./scenes.ts";
import type { Actor } from "./testbed.ts";

export interface Reading {
  readonly text: string;
  readonly values: Record<string, number>;
  /** Whether it is within the row's limit. Unset for a row that only reports. */
  readonly holds?: boolean;
  /** Whether enough was measured for the verdict to count. */
  readonly enough?: boolean;
}

export interface Row {
  readonly title: string;
  /** The row is left out on a link that does not play this. Unset, any scene will do. */
  readonly scene?: keyof Lineup;
  read(measures: Measures, limits: Limits): Reading;
  /** On a link that loses packets, the WebSocket alone must miss the limit. */
  readonly needsDatagrams?: boolean;
  /** Played on the bad link, where it must miss the limit. */
  readonly control?: Sabotage & { readonly title: string; readonly lineup: Lineup };
}

export const percent = (share: number, digits: number = 1): string => `${(share * 100).toFixed(digits)}%`;

export function gameOf({ session }: Actor): NetGame & { local: NonNullable<NetGame["local"]> } {
  if (!session.game?.local) throw new Error("The actor has no seat.");
  return session.game as ReturnType<typeof gameOf>;
}
