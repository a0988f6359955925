import type { Character } from "../../src/sim/characters.ts";

export function portrait(character: Character): string {
  return `data:image/svg+xml,<svg xmlns="http://www.w3.org/2000/svg"><text y="20">${character.title}</text></svg>`;
}
