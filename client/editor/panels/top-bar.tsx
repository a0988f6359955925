import type { VNode } from "preact";
import { t } from "../../../src/language/translate.ts";
import { Icon } from "../../ui/parts/icon.tsx";
import { dialog } from "../choices.ts";
import { history, redo, undo } from "../current-draft.ts";
import { isStarting, play } from "../playing.ts";
import { Action } from "./action.tsx";
import { EditorIcon } from "./icons.tsx";

export function TopBar(): VNode {
  const { past, future } = history.value;
  return (
    <header class="bar">
      <Action icon={<Icon name="back" />} label={t("action.home")} onClick={() => location.assign("./")} />
      <h1 class="logo">
        {t("editor.logoFirst")} <span>{t("editor.logoSecond")}</span>
      </h1>
      <Action
        icon={<EditorIcon name="folder" />}
        label={t("editor.maps")}
        caption={t("editor.maps")}
        onClick={() => (dialog.value = "maps")}
      />
      <Action
        icon={<EditorIcon name="undo" />}
        label={t("editor.undo")}
        disabled={past.length === 0}
        onClick={undo}
      />
      <Action
        icon={<EditorIcon name="redo" />}
        label={t("editor.redo")}
        disabled={future.length === 0}
        onClick={redo}
      />
      <Action
        icon={<Icon name="eye" />}
        label={t("editor.preview")}
        caption={t("editor.preview")}
        look="first-on-the-right"
        onClick={() => (dialog.value = "preview")}
      />
      <Action
        icon={<EditorIcon name="share" />}
        label={t("editor.share")}
        caption={t("editor.share")}
        onClick={() => (dialog.value = "share")}
      />
      <Action
        icon={<Icon name="people" />}
        label={t("editor.playWithFriends")}
        caption={t("editor.withFriends")}
        look="unless-narrow"
        disabled={isStarting.value}
        onClick={() => void play("friends")}
      />
      <Action
        icon={<EditorIcon name="play" />}
        label={t("editor.tryWithBots")}
        caption={t("editor.try")}
        look="primary"
        disabled={isStarting.value}
        onClick={() => void play("bots")}
      />
    </header>
  );
}
