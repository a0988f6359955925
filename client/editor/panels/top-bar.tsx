import type { VNode } from "preact";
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
      <Action icon={<Icon name="back" />} label="Home" onClick={() => location.assign("./")} />
      <h1 class="logo">
        Map <span>editor</span>
      </h1>
      <Action
        icon={<EditorIcon name="folder" />}
        label="Maps"
        caption="Maps"
        onClick={() => (dialog.value = "maps")}
      />
      <Action icon={<EditorIcon name="undo" />} label="Undo" disabled={past.length === 0} onClick={undo} />
      <Action icon={<EditorIcon name="redo" />} label="Redo" disabled={future.length === 0} onClick={redo} />
      <Action
        icon={<Icon name="eye" />}
        label="Preview"
        caption="Preview"
        look="first-on-the-right"
        onClick={() => (dialog.value = "preview")}
      />
      <Action
        icon={<EditorIcon name="share" />}
        label="Share"
        caption="Share"
        onClick={() => (dialog.value = "share")}
      />
      <Action
        icon={<Icon name="people" />}
        label="Play with friends"
        caption="With friends"
        look="unless-narrow"
        disabled={isStarting.value}
        onClick={() => void play("friends")}
      />
      <Action
        icon={<EditorIcon name="play" />}
        label="Try it against bots"
        caption="Try it"
        look="primary"
        disabled={isStarting.value}
        onClick={() => void play("bots")}
      />
    </header>
  );
}
