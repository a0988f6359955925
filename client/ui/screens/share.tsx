import type { VNode } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { encode } from "uqr";
import { roomId, shareLink } from "../../current-room.ts";
import { Dialog } from "../parts/dialog.tsx";
import { cellsPath } from "../parts/map-picture.tsx";

const IS_LOOPBACK = /^(localhost|127\.|\[::1\])/.test(location.hostname);

export function Share(): VNode {
  const link = shareLink(roomId.value ?? "");
  const code = useMemo(() => encode(link, { border: 3 }), [link]);
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<string>();
  const copy = (): void => {
    field.current?.select();
    // The Clipboard API is missing over plain HTTP, which is how a game on a home network is served.
    if (document.execCommand("copy")) setCopied(link);
  };
  return (
    <div class="share">
      <svg class="qr" viewBox={`0 0 ${code.size} ${code.size}`} role="img" aria-label="QR code of the link">
        <path d={cellsPath(code.data, Boolean)} />
      </svg>
      <div class="stack">
        <input ref={field} class="text" aria-label="Link to this room" readOnly value={link} />
        <button class="button" onClick={copy}>
          {copied === link ? "Copied" : "Copy link"}
        </button>
        {IS_LOOPBACK && (
          <small>This link works only here. For other devices, open the game by its network address.</small>
        )}
      </div>
    </div>
  );
}

export function ShareDialog(): VNode {
  return (
    <Dialog title="Invite friends">
      <Share />
    </Dialog>
  );
}
