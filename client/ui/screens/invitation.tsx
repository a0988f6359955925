import type { VNode } from "preact";
import { t } from "../../../src/language/translate.ts";
import { joinRoom, leave } from "../../current-room.ts";
import { focusOnShow } from "../parts/focus.ts";
import { Logo } from "../parts/logo.tsx";
import { CharacterPicker, NameField } from "../parts/pickers.tsx";

/** Where a shared link lands. A name is optional, so one click gets in. */
export function Invitation({ roomId }: { roomId: string }): VNode {
  const join = (event: Event): void => {
    event.preventDefault();
    joinRoom(roomId);
  };
  return (
    <form class="screen centred" onSubmit={join}>
      <Logo />
      <div class="panel notice">
        <h2>{t("home.invited")}</h2>
        <NameField />
        <CharacterPicker />
        <div class="row actions">
          <button class="button primary" ref={focusOnShow}>
            {t("action.join")}
          </button>
          <button type="button" class="button" onClick={() => joinRoom(roomId, { spectate: true })}>
            {t("action.watch")}
          </button>
          <button type="button" class="button" onClick={leave}>
            {t("action.home")}
          </button>
        </div>
      </div>
    </form>
  );
}
