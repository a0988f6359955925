import type { CompiledMessage } from "icu-minify/format";

/** One language's messages, compiled. The build writes them into each page as JSON. */
export interface PageWords {
  language: string;
  messages: Record<string, CompiledMessage | undefined>;
  /** Every language's own name for itself, by its tag. */
  names: Record<string, string>;
  /** The parts of a display face, for a script that the usual one lacks. */
  faces: { url: string; unicodeRange?: string }[];
}

export const FALLBACK_LANGUAGE: string = "en";
/** It holds the language chosen in Settings, so that the server sends the page in it. */
export const LANGUAGE_COOKIE: string = "tickfire.language";
