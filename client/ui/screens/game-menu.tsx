import type { VNode } from "preact";
import { t } from "../../../src/language/translate.ts";
import { leave, send, tournamentId } from "../../current-room.ts";
import { MuteList } from "../../emotes/muting.tsx";
import { LagSliders } from "../hud/net-graph.tsx";
import { dialog, showsNetGraph } from "../panels.ts";
import { Dialog } from "../parts/dialog.tsx";
import { Field } from "../parts/fields.tsx";
import { focusOnShow } from "../parts/focus.ts";
import { CharacterPicker } from "../parts/pickers.tsx";
import { RoleButton } from "../parts/room-actions.tsx";
import { me, readout } from "../readout.ts";

/** The match goes on behind it. */
export function GameMenu(): VNode {
  const close = (): void => (dialog.value = undefined);
  const endMatch = (): void => {
    send({ type: "end" });
    close();
  };
  return (
    <Dialog title={t("menu.title")}>
      {!me.value?.spectator && (
        <Field label={readout.match.value?.mode.practice ? t("label.character") : t("menu.nextCharacter")}>
          <CharacterPicker />
        </Field>
      )}
      <div class="menu-buttons">
        <button class="button primary" ref={focusOnShow} onClick={close}>
          {t("menu.resume")}
        </button>
        {!tournamentId && (
          <button class="button" onClick={() => (dialog.value = "invite")}>
            {t("action.invite")}
          </button>
        )}
        <button class="button" onClick={() => (dialog.value = "settings")}>
          {t("settings.title")}
        </button>
        <button class="button" onClick={() => (showsNetGraph.value = !showsNetGraph.value)}>
          {t(showsNetGraph.value ? "menu.hideNetGraph" : "menu.showNetGraph")}
        </button>
        <RoleButton onChosen={close} />
        {readout.match.value?.host === me.value?.sessionId && (
          <button class="button danger" onClick={endMatch}>
            {t("menu.endMatch")}
          </button>
        )}
        <button class="button danger" onClick={leave}>
          {tournamentId && !me.value?.spectator ? t("menu.giveUp") : t("action.leave")}
        </button>
      </div>
      <MuteList />
      {showsNetGraph.value && <LagSliders />}
    </Dialog>
  );
}
