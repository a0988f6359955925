import { ENDPOINT } from "./api.ts";
import { datagrams } from "./datagrams.ts";
import { noteMatches } from "./history/note-matches.ts";
import { Controls } from "./input/controls.ts";
import { startLoop } from "./loop.ts";
import type { MatchCode } from "./match-code.ts";
import { Session } from "./net/connection/session.ts";
import { keepScreenAwake } from "./phone/wake-lock.ts";
import { settings } from "./settings.ts";
import { isPlaying, onShortcut } from "./ui/panels.ts";
import { RoomDialogs, RoomScreen } from "./ui/room.tsx";
import { Rooms } from "./ui/screens/rooms.tsx";
import type { View } from "./view/view.ts";

export function startMatchCode(view: View, arena: HTMLElement): MatchCode {
  const hooks = { isPlaying: () => isPlaying.value, onShortcut };
  const controls = new Controls(arena, () => settings.bindings.value, hooks);
  view.limitToFieldOfView();
  keepScreenAwake();
  noteMatches();
  startLoop(view, controls);
  return {
    openSession: (destination, onChange) => new Session(ENDPOINT, destination, onChange, datagrams),
    RoomScreen: () => <RoomScreen controls={controls} />,
    RoomDialogs,
    Rooms,
  };
}
