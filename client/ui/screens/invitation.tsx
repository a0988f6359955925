import type { VNode } from "preact";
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
        <h2>You are invited to a match</h2>
        <NameField />
        <CharacterPicker />
        <div class="row actions">
          <button class="button primary" ref={focusOnShow}>
            Join
          </button>
          <button type="button" class="button" onClick={() => joinRoom(roomId, { spectate: true })}>
            Watch
          </button>
          <button type="button" class="button" onClick={leave}>
            Home
          </button>
        </div>
      </div>
    </form>
  );
}
