import type { VNode } from "preact";
import { roomId, shareLink } from "../../current-room.ts";
import { Dialog } from "../parts/dialog.tsx";
import { SharedLink } from "../parts/shared-link.tsx";

export function Share(): VNode {
  return <SharedLink link={shareLink(roomId.value ?? "")} label="Link to this room" />;
}

export function ShareDialog(): VNode {
  return (
    <Dialog title="Invite friends">
      <Share />
    </Dialog>
  );
}
