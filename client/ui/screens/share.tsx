import type { VNode } from "preact";
import { t } from "../../../src/language/translate.ts";
import { roomId, shareLink } from "../../current-room.ts";
import { Dialog } from "../parts/dialog.tsx";
import { SharedLink } from "../parts/shared-link.tsx";

export function Share(): VNode {
  return <SharedLink link={shareLink(roomId.value ?? "")} label={t("share.room")} />;
}

export function ShareDialog(): VNode {
  return (
    <Dialog title={t("action.invite")}>
      <Share />
    </Dialog>
  );
}
