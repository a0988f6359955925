import { LANGUAGE_COOKIE } from "../../src/language/page-words.ts";
import { words } from "../../src/language/words.ts";
import { load, remove, save } from "../storage.ts";

/** The longest that browsers allow. */
const KEEP_SECONDS = 400 * 86_400;

function remember(language: string): void {
  document.cookie = `${LANGUAGE_COOKIE}=${language}; max-age=${KEEP_SECONDS}; samesite=lax`;
}

/** Each language is a page of its own. A reload keeps one's seat. */
export function changeLanguage(language: string): void {
  if (language === words.language) return;
  remember(language);
  save("localStorage", "language", language);
  save("sessionStorage", "changedLanguage", true);
  location.reload();
}

/** Call it once, as a page starts. True if the page has come from `changeLanguage`. */
export function applyLanguage(): boolean {
  // Each is fetched when a letter first needs it. The styles know them by this name.
  for (const { url, unicodeRange } of words.faces)
    document.fonts.add(new FontFace("Language Face", `url(${url})`, { display: "swap", unicodeRange }));
  // Safari drops a script's cookie a week after it was last written.
  if (load("localStorage", "language") === words.language) remember(words.language);
  const hasChanged = load("sessionStorage", "changedLanguage") === true;
  remove("sessionStorage", "changedLanguage");
  return hasChanged;
}
