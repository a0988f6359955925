import { tournamentId } from "../current-room.ts";
import { isInRoom } from "../ui/panels.ts";

/** While in a room or a tournament: a spectator, or a guest in a lobby, may not touch the screen for minutes. */
export function keepScreenAwake(): void {
  let lock: Promise<WakeLockSentinel | undefined> | undefined;
  const update = (): void => {
    void lock?.then((held) => held?.release());
    // Browsers leave the API out over plain HTTP, and refuse it on a low battery.
    const isWanted = (isInRoom.value || tournamentId !== undefined) && !document.hidden;
    lock = isWanted ? navigator.wakeLock?.request("screen").catch(() => undefined) : undefined;
  };
  isInRoom.subscribe(update);
  // A hidden page loses its lock.
  document.addEventListener("visibilitychange", update);
}
