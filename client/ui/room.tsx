import type { VNode } from "preact";
import { status } from "../current-room.ts";
import type { Controls } from "../input/controls.ts";
import { lessonsLeft } from "../practice/practice.ts";
import { Hud } from "./hud/hud.tsx";
import { dialog, isInLobby } from "./panels.ts";
import { AfterAMoment } from "./parts/after-a-moment.tsx";
import { readout } from "./readout.ts";
import { Connecting, Reconnecting } from "./screens/connecting.tsx";
import { GameMenu } from "./screens/game-menu.tsx";
import { Lobby } from "./screens/lobby.tsx";
import { Results } from "./screens/results.tsx";
import { ShareDialog } from "./screens/share.tsx";

export function RoomScreen({ controls }: { controls: Controls }): VNode {
  const match = readout.match.value;
  if (!match || (isInLobby.value && lessonsLeft.value)) return <Connecting />;
  if (isInLobby.value) return <Lobby match={match} />;
  if (!match.result) return <Hud match={match} controls={controls} />;
  return (
    <AfterAMoment>
      <Results match={match} result={match.result} />
    </AfterAMoment>
  );
}

export function RoomDialogs(): VNode {
  return (
    <>
      {status.value.is === "reconnecting" && <Reconnecting />}
      {dialog.value === "menu" && <GameMenu />}
      {dialog.value === "invite" && <ShareDialog />}
    </>
  );
}
