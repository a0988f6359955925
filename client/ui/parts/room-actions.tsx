import type { VNode } from "preact";
import { t } from "../../../src/language/translate.ts";
import { send } from "../../current-room.ts";
import { skipsResults } from "../panels.ts";
import { me, readout } from "../readout.ts";

/** From watching to playing, or the other way. Where an organiser sets the teams, there is no choice. */
export function RoleButton({ onChosen }: { onChosen?: () => void }): VNode | null {
  if (!me.value || readout.match.value?.refereed) return null;
  const { spectator } = me.value;
  const choose = (event: MouseEvent): void => {
    // The second click of a double click would undo the first.
    if (event.detail > 1) return;
    send({ type: "spectate", spectate: !spectator });
    onChosen?.();
  };
  return (
    <button class="button" onClick={choose}>
      {spectator ? t("action.takeSeat") : t("action.stepOut")}
    </button>
  );
}

/** On the results. A host takes everyone along, and so does a member of a party. A guest goes ahead alone. */
export function BackToLobby(): VNode | null {
  const host = readout.match.value?.host;
  if (!host && !me.value?.inParty) return null;
  const go = (): void => {
    if (!host) send({ type: "regroup" });
    else if (host === me.value?.sessionId) send({ type: "lobby" });
    else skipsResults.value = true;
  };
  return (
    <button class="button" onClick={go}>
      {host ? t("action.toLobby") : t("action.partyLobby")}
    </button>
  );
}
