/* ICU MessageFormat. Modes and characters keep their English in their own files. docs/languages.md has the rest. */

export const name = "English";

export const messages = {
  "page.index.title": "Tickfire",
  "page.index.description": "A top-down arena shooter. Pick a character and fight in seconds.",
  "page.editor.title": "Map editor · Tickfire",
  "page.editor.description": "Draw a Tickfire map, and play it with friends.",
  "page.needsScript": "Tickfire needs JavaScript. Turn it on and reload the page.",

  "action.cancel": "Cancel",
  "action.leave": "Leave",

  "connecting.joining": "Joining…",
  "connecting.again": "Reconnecting…",
  "connecting.seatKept":
    "The connection dropped. Your seat is kept for {seconds, plural, one {# second} other {# seconds}}.",

  "settings.language": "Language",
} as const;
