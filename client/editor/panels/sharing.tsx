import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { t } from "../../../src/language/translate.ts";
import { ENDPOINT } from "../../api.ts";
import { Icon } from "../../ui/parts/icon.tsx";
import { MapDrawing } from "../../ui/parts/map-picture.tsx";
import { Modal } from "../../ui/parts/modal.tsx";
import { SharedLink } from "../../ui/parts/shared-link.tsx";
import { closeDialog } from "../choices.ts";
import { draft, saveNow } from "../current-draft.ts";
import { forgetMapLink } from "../opening.ts";
import { isStarting, play } from "../playing.ts";
import { fragmentOf } from "../saving/map-link.ts";
import { download } from "../saving/map-text.ts";
import { EditorIcon } from "./icons.tsx";

export function ShareDialog(): VNode {
  const link = useMemo(() => `${ENDPOINT}editor${fragmentOf(draft.value)}`, [draft.value]);
  return (
    <Modal title={t("editor.shareTitle")} onClose={closeDialog}>
      <p>{t("editor.shareHint")}</p>
      <SharedLink link={link} label={t("editor.link")} />
      <div class="menu-buttons">
        <WithFriends />
        <button class="button" onClick={() => download(draft.value)}>
          <EditorIcon name="download" /> {t("editor.download")}
        </button>
      </div>
    </Modal>
  );
}

/** Where a map's link lands. */
export function ReceivedDialog(): VNode {
  const { title, author, width, height, map } = draft.value;
  const close = (): void => {
    forgetMapLink();
    closeDialog();
  };
  const editCopy = (): void => {
    saveNow();
    close();
  };
  return (
    <Modal title={t("editor.received")} onClose={close}>
      <div class="received">
        <MapDrawing rows={map} />
        <div class="stack">
          <h3 dir="auto">{title ?? t("editor.untitled")}</h3>
          {author && <p>{t("editor.madeBy", { author })}</p>}
          <small>{`${width}×${height}`}</small>
        </div>
      </div>
      <div class="menu-buttons">
        <button class="button primary" disabled={isStarting.value} onClick={() => void play("bots")}>
          {t("action.play")}
        </button>
        <WithFriends />
        <button class="button" onClick={editCopy}>
          <EditorIcon name="brush" /> {t("editor.editCopy")}
        </button>
      </div>
    </Modal>
  );
}

function WithFriends(): VNode {
  return (
    <button class="button" disabled={isStarting.value} onClick={() => void play("friends")}>
      <Icon name="people" /> {t("editor.playWithFriends")}
    </button>
  );
}
