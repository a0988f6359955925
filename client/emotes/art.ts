import type { EmoteKind } from "../../src/wire/emotes.ts";

const INK = "#2a1838";
const shape = (fill: string, path: string): string => `<path fill="${fill}" d="${path}"/>`;
const lines = (path: string): string => shape("none", path);
const head = (fill: string = "#ffd52e"): string => shape(fill, "M16 2a14 14 0 1 0 .01 0z");
const eyes = (y: number): string => `<path stroke-width="3.4" d="M11 ${y}v1.5M21 ${y}v1.5"/>`;

/** On a 32 × 32 grid. */
const DRAWINGS: Record<EmoteKind, string> = {
  thumbsUp:
    shape("#ffd52e", "M10 15l6-12q5 0 3.5 6l-1 4H26q4 .5 3 4l-2.5 9q-1 3-4 3H14l-4-2z") +
    shape("#3d8bff", "M3 14h7v15H3z") +
    lines("M24 18.5h4M23 23.5h4"),
  happy: head() + lines("M8 13q3-5 6 0M18 13q3-5 6 0") + shape("#fff", "M8.5 18h15a7.5 7.5 0 0 1-15 0z"),
  love:
    shape("#ff4d79", "M16 29C-7 14 7-4 16 9 25-4 39 14 16 29z") +
    `<path stroke="#fff" fill="none" d="M7 13q0-3 3-4"/>`,
  surprised:
    head() + eyes(12) + lines("M8 8.5l4-1.5M24 8.5l-4-1.5") + shape(INK, "M16 19a2.8 3.5 0 1 0 .01 0z"),
  sad:
    head("#8fd0ff") +
    eyes(13) +
    lines("M11 24q5-6 10 0M8 10l4-2M24 10l-4-2") +
    shape("#fff", "M25 17q6 8 0 8t0-8z"),
  angry: head("#ff6a4d") + eyes(15) + lines("M7.5 10l6.5 3.5M24.5 10L18 13.5M11 24q5-4 10 0"),
  ping: shape("#ff7a1a", "M16 30C1 14 7 2 16 2s15 12 0 28z") + shape("#fff", "M16 8a4 4 0 1 0 .01 0z"),
};

/** The markup of its picture, which fills whatever holds it. */
export function emoteSvg(kind: EmoteKind): string {
  const pen = `stroke="${INK}" stroke-width="2" stroke-linecap="round" stroke-linejoin="round"`;
  return `<svg viewBox="0 0 32 32" aria-hidden="true" ${pen}>${DRAWINGS[kind]}</svg>`;
}
