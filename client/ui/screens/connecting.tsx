import type { VNode } from "preact";
import { RECONNECT_SECONDS } from "../../../src/wire/protocol.ts";
import { leave } from "../../current-room.ts";
import { Logo } from "../parts/logo.tsx";

/** It shows no portrait: painting those blocks a slow device for long enough to time the join out. */
export function Connecting(): VNode {
  return (
    <main class="screen centred">
      <Logo />
      <span class="spinner" />
      <h2>Joining…</h2>
      <button class="button" onClick={leave}>
        Cancel
      </button>
    </main>
  );
}

export function Reconnecting(): VNode {
  return (
    <div class="screen centred veil">
      <div class="panel notice" role="alert">
        <span class="spinner" />
        <h2>Reconnecting…</h2>
        <p>The connection dropped. Your seat is kept for {RECONNECT_SECONDS} seconds.</p>
        <button class="button" onClick={leave}>
          Leave
        </button>
      </div>
    </div>
  );
}
