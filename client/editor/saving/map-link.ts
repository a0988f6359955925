import { zlibSync } from "fflate";
import { t } from "../../../src/language/translate.ts";
import type { Draft } from "../../../src/maps/grid-format.ts";
import { inflate, type OpenedMap, readMapText } from "./map-text.ts";

/*
 * A link is `editor#map=VERSION.DATA`, where DATA is the map's JSON, packed with zlib, in base64url.
 * A browser sends no server what follows the `#`.
 */

const LINK_VERSION: number = 1;
const FRAGMENT: RegExp = /#map=(?:(\d+)\.([\w-]*))?/;
/** The largest map takes about 40 kB. */
const MAX_JSON_BYTES: number = 256 * 1024;

export function fragmentOf(draft: Draft): string {
  const packed = zlibSync(new TextEncoder().encode(JSON.stringify(draft)), { level: 9 });
  const base64 = btoa(Array.from(packed, (byte) => String.fromCharCode(byte)).join(""));
  return `#map=${LINK_VERSION}.${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

export function isMapLink(link: string): boolean {
  return FRAGMENT.test(link);
}

/** Throws the cause, in words for a person. */
export function readMapLink(link: string): OpenedMap {
  if (!isMapLink(link)) throw new Error(t("editor.link.none"));
  const [, version, data = ""] = FRAGMENT.exec(link) ?? [];
  if (Number(version) > LINK_VERSION) throw new Error(t("editor.link.newer"));
  try {
    const letters = atob(data.replaceAll("-", "+").replaceAll("_", "/"));
    const packed = Uint8Array.from(letters, (letter) => letter.charCodeAt(0));
    return readMapText(new TextDecoder().decode(inflate(packed, MAX_JSON_BYTES)));
  } catch {
    throw new Error(t("editor.link.damaged"));
  }
}
