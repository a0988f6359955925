import type { VNode } from "preact";
import { t } from "../../src/language/translate.ts";
import { Field } from "../ui/parts/fields.tsx";
import { Modal } from "../ui/parts/modal.tsx";
import { Board } from "./board/board.tsx";
import { zoomBy, zoomToFit } from "./board/viewport.ts";
import { closeDialog, dialog, notice } from "./choices.ts";
import { Action } from "./panels/action.tsx";
import { Details } from "./panels/details.tsx";
import { EditorIcon } from "./panels/icons.tsx";
import { MapsDialog } from "./panels/maps-dialog.tsx";
import { Preview } from "./panels/preview.tsx";
import { DetailsButton, Modes, Problems } from "./panels/review.tsx";
import { ReceivedDialog, ShareDialog } from "./panels/sharing.tsx";
import { Palette, Tools } from "./panels/toolbox.tsx";
import { TopBar } from "./panels/top-bar.tsx";

export function Editor(): VNode {
  return (
    <main class="screen editor">
      <TopBar />
      <Tools />
      <Board />
      <div class="row zoom">
        <DetailsButton />
        <Action
          icon={<EditorIcon name="minus" />}
          label={t("editor.zoomOut")}
          onClick={() => zoomBy(1 / 1.5)}
        />
        <Action icon={<EditorIcon name="plus" />} label={t("editor.zoomIn")} onClick={() => zoomBy(1.5)} />
        <Action icon={<EditorIcon name="fit" />} label={t("editor.showAll")} onClick={zoomToFit} />
      </div>
      <Palette />
      <aside class="panel">
        <SidePanel />
      </aside>
      <Dialogs />
    </main>
  );
}

function SidePanel(): VNode {
  return (
    <>
      <Details />
      <Problems />
      <Field label={t("editor.playAs")}>
        <Modes />
      </Field>
    </>
  );
}

function Dialogs(): VNode {
  const shown = notice.value;
  return (
    <>
      {dialog.value === "maps" && <MapsDialog />}
      {dialog.value === "share" && <ShareDialog />}
      {dialog.value === "received" && <ReceivedDialog />}
      {dialog.value === "preview" && <Preview />}
      {dialog.value === "details" && (
        <Modal title={t("editor.details")} onClose={closeDialog}>
          <SidePanel />
        </Modal>
      )}
      {shown && (
        <Modal
          key={shown}
          title={shown.title}
          onClose={() => notice.value === shown && (notice.value = undefined)}
        >
          {shown.lines.map((line) => (
            <p key={line} class="sentence" role="alert">
              {line}
            </p>
          ))}
        </Modal>
      )}
    </>
  );
}
