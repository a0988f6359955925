import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { t } from "../../../src/language/translate.ts";
import { MODES } from "../../../src/sim/modes/index.ts";
import { createTileMap } from "../../../src/sim/terrain/tile-map.ts";
import { closeDialog, reportFailure } from "../choices.ts";
import { checked, draft } from "../current-draft.ts";
import { playedMode } from "../playing.ts";

/** The map as the game draws it. One that breaks a rule is shown too. */
export function Preview(): VNode {
  const element = useRef<HTMLDialogElement>(null);
  useEffect(() => {
    const dialog = element.current!;
    dialog.showModal();
    const closed = new AbortController();
    const map = createTileMap("", checked.value.file ?? { ...draft.value, maxPlayers: 0, places: [] });
    import("../board/game-view.ts")
      .then(({ showInGameView }) => showInGameView(dialog, map, playedMode.value ?? MODES[0], closed.signal))
      .catch((error: unknown) => {
        closeDialog();
        // A failed download is a `TypeError`.
        const cause = t(error instanceof TypeError ? "connection.noAnswer" : "failure.noWebGl.why");
        reportFailure(t("editor.noPreview"), new Error(cause));
      });
    return () => closed.abort();
  }, []);
  return (
    <dialog ref={element} class="preview" aria-label={t("editor.preview")} onClose={closeDialog}>
      <header class="bar">
        <button class="button primary" onClick={closeDialog}>
          {t("editor.backToDrawing")}
        </button>
        <p>{t("editor.dragToLook")}</p>
      </header>
    </dialog>
  );
}
