import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { t } from "../../../src/language/translate.ts";
import { cellsPath } from "./map-picture.tsx";

const IS_LOOPBACK = /^(localhost|127\.|\[::1\])/.test(location.hostname);
/** The code of a longer link is too fine for a camera. */
const MAX_QR_LENGTH = 700;

/** A link to copy or to scan. */
export function SharedLink({ link, label }: { link: string; label: string }): VNode {
  const hasCode = link.length <= MAX_QR_LENGTH;
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<string>();
  const copy = (): void => {
    field.current?.select();
    // The Clipboard API is missing over plain HTTP, which is how a game on a home network is served.
    if (document.execCommand("copy")) setCopied(link);
  };
  return (
    <div class={hasCode ? "share" : undefined}>
      {hasCode && <QrCode link={link} />}
      <div class="stack">
        <input ref={field} class="text" aria-label={label} readOnly value={link} />
        <button class="button" onClick={copy}>
          {copied === link ? t("share.copied") : t("share.copy")}
        </button>
        {IS_LOOPBACK && <small>{t("share.localOnly")}</small>}
      </div>
    </div>
  );
}

/** Its encoder loads when it is first shown, since most matches need none. */
function QrCode({ link }: { link: string }): VNode {
  const [rows, setRows] = useState<boolean[][]>([[false]]);
  useEffect(() => {
    import("uqr").then(
      ({ encode }) => setRows(encode(link, { border: 3 }).data),
      () => undefined,
    );
  }, [link]);
  return (
    <svg class="qr" viewBox={`0 0 ${rows.length} ${rows.length}`} role="img" aria-label={t("share.qrCode")}>
      <path d={cellsPath(rows, Boolean)} />
    </svg>
  );
}
