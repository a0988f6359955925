import type { Frame, Intent } from "./net/frame.ts";
import type { View } from "./view/view.ts";
import { session } from "./current-room.ts";

/** With `&debug` in the address, scripts can see the latest frame through `window.tickfire`. */
export function exposeForScripts(
  view: View,
  latest: () => { frame: Frame | undefined; intent: Intent },
): void {
  const tickfire = {
    /** Where each player was drawn: in units, and in CSS pixels at muzzle height. */
    drawn() {
      const players = (latest().frame?.players ?? []).map(
        ({ member, x, y }) => [member.sessionId, { x, y, ...view.toScreen({ x, y }) }] as const,
      );
      return { self: session.value?.sessionId, players: Object.fromEntries(players) };
    },
    frame: () => latest().frame,
    intent: () => latest().intent,
    stats: () => session.value?.stats,
  };
  Object.assign(window, { tickfire });
}
