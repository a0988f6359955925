import type { VNode } from "preact";
import type { Controls } from "../input/controls.ts";
import { invitation, refusal, status } from "../current-room.ts";
import { Hud } from "./hud/hud.tsx";
import { dialog, isInLobby, isInRoom, menuPage } from "./panels.ts";
import { AfterAMoment } from "./parts/after-a-moment.tsx";
import { readout } from "./readout.ts";
import { Connecting, Reconnecting } from "./screens/connecting.tsx";
import { Failed } from "./screens/failure.tsx";
import { GameMenu } from "./screens/game-menu.tsx";
import { History } from "./screens/history.tsx";
import { Home } from "./screens/home.tsx";
import { Invitation } from "./screens/invitation.tsx";
import { Lobby } from "./screens/lobby.tsx";
import { Results } from "./screens/results.tsx";
import { Rooms } from "./screens/rooms.tsx";
import { Settings } from "./screens/settings.tsx";
import { ShareDialog } from "./screens/share.tsx";

export function App({ controls }: { controls: Controls }): VNode {
  return (
    <>
      <Screen controls={controls} />
      {status.value.is === "reconnecting" && isInRoom.value && <Reconnecting />}
      {dialog.value === "menu" && <GameMenu />}
      {dialog.value === "settings" && <Settings />}
      {dialog.value === "invite" && <ShareDialog />}
      {refusal.value && (
        <p class="toast" role="alert" onAnimationEnd={() => (refusal.value = undefined)}>
          {refusal.value.reason}
        </p>
      )}
    </>
  );
}

function Screen({ controls }: { controls: Controls }): VNode {
  const now = status.value;
  const match = readout.match.value;
  if (now.is === "failed") return <Failed failure={now.failure} detail={now.detail} />;
  if (invitation.value) return <Invitation roomId={invitation.value} />;
  if (now.is === "left") return { home: <Home />, rooms: <Rooms />, history: <History /> }[menuPage.value];
  if (!match || !isInRoom.value) return <Connecting />;
  if (isInLobby.value) return <Lobby match={match} />;
  if (!match.result) return <Hud match={match} controls={controls} />;
  return (
    <AfterAMoment>
      <Results match={match} result={match.result} />
    </AfterAMoment>
  );
}
