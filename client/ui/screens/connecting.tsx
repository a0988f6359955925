import type { VNode } from "preact";
import { t } from "../../../src/language/translate.ts";
import { RECONNECT_SECONDS } from "../../../src/wire/protocol.ts";
import { leave } from "../../current-room.ts";
import { Logo } from "../parts/logo.tsx";

/** It shows no portrait: painting those blocks a slow device for long enough to time the join out. */
export function Connecting(): VNode {
  return (
    <main class="screen centred">
      <Logo />
      <span class="spinner" />
      <h2>{t("connecting.joining")}</h2>
      <button class="button" onClick={leave}>
        {t("action.cancel")}
      </button>
    </main>
  );
}

export function Reconnecting(): VNode {
  return (
    <div class="screen centred veil">
      <div class="panel notice" role="alert">
        <span class="spinner" />
        <h2>{t("connecting.again")}</h2>
        <p>{t("connecting.seatKept", { seconds: RECONNECT_SECONDS })}</p>
        <button class="button" onClick={leave}>
          {t("action.leave")}
        </button>
      </div>
    </div>
  );
}
