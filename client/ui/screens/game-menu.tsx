import type { VNode } from "preact";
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
    <Dialog title="Menu">
      {!me.value?.spectator && (
        <Field label={readout.match.value?.mode.practice ? "Character" : "Next character"}>
          <CharacterPicker />
        </Field>
      )}
      <div class="menu-buttons">
        <button class="button primary" ref={focusOnShow} onClick={close}>
          Resume
        </button>
        {!tournamentId && (
          <button class="button" onClick={() => (dialog.value = "invite")}>
            Invite friends
          </button>
        )}
        <button class="button" onClick={() => (dialog.value = "settings")}>
          Settings
        </button>
        <button class="button" onClick={() => (showsNetGraph.value = !showsNetGraph.value)}>
          {showsNetGraph.value ? "Hide" : "Show"} net graph
        </button>
        <RoleButton onChosen={close} />
        {readout.match.value?.host === me.value?.sessionId && (
          <button class="button danger" onClick={endMatch}>
            End match
          </button>
        )}
        <button class="button danger" onClick={leave}>
          {tournamentId && !me.value?.spectator ? "Give up this match" : "Leave"}
        </button>
      </div>
      <MuteList />
      {showsNetGraph.value && <LagSliders />}
    </Dialog>
  );
}
