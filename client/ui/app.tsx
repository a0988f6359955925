import type { VNode } from "preact";
import { invitation, refusal, status } from "../current-room.ts";
import { matchCode, matchCodeFault } from "../match-code.ts";
import { dialog, isInRoom, menuPage } from "./panels.ts";
import { Connecting } from "./screens/connecting.tsx";
import { Failed, NotDownloaded, NoWebGl } from "./screens/failure.tsx";
import { History } from "./screens/history.tsx";
import { Home } from "./screens/home.tsx";
import { Invitation } from "./screens/invitation.tsx";
import { Settings } from "./screens/settings.tsx";

export function App(): VNode {
  const code = matchCode.value;
  return (
    <>
      <Screen />
      {code && isInRoom.value && <code.RoomDialogs />}
      <Overlays />
    </>
  );
}

/** What can show over any screen. */
export function Overlays(): VNode {
  return (
    <>
      {dialog.value === "settings" && <Settings />}
      {refusal.value && (
        <p class="toast" role="alert" onAnimationEnd={() => (refusal.value = undefined)}>
          {refusal.value.reason}
        </p>
      )}
    </>
  );
}

function Screen(): VNode {
  const now = status.value;
  const code = matchCode.value;
  if (matchCodeFault.value) return matchCodeFault.value === "noWebGl" ? <NoWebGl /> : <NotDownloaded />;
  if (now.is === "failed") return <Failed failure={now.failure} detail={now.detail} />;
  if (invitation.value) return <Invitation roomId={invitation.value} />;
  if (now.is !== "left") return code && isInRoom.value ? <code.RoomScreen /> : <Connecting />;
  if (menuPage.value === "rooms") return code ? <code.Rooms /> : <main class="screen" />;
  return menuPage.value === "history" ? <History /> : <Home />;
}
