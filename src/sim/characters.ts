import { dash } from "./attacks/dash.ts";
import type { Attack } from "./attacks/index.ts";
import { lob } from "./attacks/lob.ts";
import { projectile } from "./attacks/projectile.ts";
import { ray } from "./attacks/ray.ts";
import { ricochet } from "./attacks/ricochet.ts";
import { swing } from "./attacks/swing.ts";
import { seconds, tilesPerSecond } from "./units.ts";

export interface Character {
  readonly id: string;
  readonly title: string;
  readonly attackBlurb: string;
  readonly specialBlurb: string;
  readonly hp: number;
  /** Units a step. */
  readonly speed: number;
  /** Shots held at once: the charges, or the magazine. */
  readonly ammo: number;
  /** Shots carried beside the magazine. With 0, the ammo is charges that refill one at a time. */
  readonly reserve: number;
  /** To refill one charge, or to reload the magazine. */
  readonly refillSteps: number;
  readonly attack: Attack;
  readonly special: Attack;
  /** The damage that the attack must deal to charge the special. */
  readonly fullCharge: number;
}

/** The first is the default. */
export const CHARACTERS: readonly Character[] = [
  {
    id: "gunner",
    title: "Gunner",
    attackBlurb: "A burst of three shots",
    specialBlurb: "A long volley",
    hp: 100,
    speed: tilesPerSecond(3),
    ammo: 3,
    reserve: 0,
    refillSteps: seconds(1.5),
    attack: projectile({ perSecond: 1.85, rangeTiles: 8, damage: 11, burst: 3, radiusTiles: 0.27 }),
    special: projectile({ perSecond: 1, rangeTiles: 10, damage: 10, burst: 9 }),
    fullCharge: 88,
  },
  {
    id: "marksman",
    title: "Marksman",
    attackBlurb: "A rifle that hits at once",
    specialBlurb: "A ray that pierces players",
    hp: 98,
    speed: tilesPerSecond(2.73),
    ammo: 6,
    reserve: 24,
    refillSteps: seconds(1.65),
    attack: ray({ perSecond: 0.81, rangeTiles: 9, damage: 29 }),
    special: ray({ perSecond: 1.4, rangeTiles: 10.5, damage: 45, pierces: true, breakTiles: 0.4 }),
    fullCharge: 112,
  },
  {
    id: "breacher",
    title: "Breacher",
    attackBlurb: "A fan of pellets",
    specialBlurb: "A dash that refills ammo",
    hp: 124,
    speed: tilesPerSecond(3.45),
    ammo: 3,
    reserve: 0,
    refillSteps: seconds(1.35),
    attack: projectile({
      perSecond: 1.25,
      rangeTiles: 5.2,
      damage: 8,
      pellets: 5,
      spread: 0.2,
      radiusTiles: 0.16,
    }),
    special: dash({ rangeTiles: 4, breakTiles: 0.9 }),
    fullCharge: 80,
  },
  {
    id: "lobber",
    title: "Lobber",
    attackBlurb: "A bomb thrown over walls",
    specialBlurb: "A burning patch",
    hp: 97,
    speed: tilesPerSecond(2.8),
    ammo: 3,
    reserve: 0,
    refillSteps: seconds(1.86),
    attack: lob({
      perSecond: 1.75,
      rangeTiles: 5.2,
      damage: 34,
      flightSeconds: 0.63,
      nearFlightSeconds: 0.21,
      radiusTiles: 1.06,
    }),
    special: lob({
      perSecond: 1.5,
      rangeTiles: 7,
      damage: 12,
      flightSeconds: 0.7,
      radiusTiles: 1.9,
      breakTiles: 1.2,
      burnSeconds: 4,
    }),
    fullCharge: 136,
  },
  {
    id: "stalker",
    title: "Stalker",
    attackBlurb: "A wide blade swing",
    specialBlurb: "A dart that teleports behind its victim",
    hp: 98,
    speed: tilesPerSecond(3.5),
    ammo: 3,
    reserve: 0,
    refillSteps: seconds(1.2),
    attack: swing({ perSecond: 2.35, rangeTiles: 1.9, damage: 32, arcCosine: 0.5 }),
    special: projectile({ perSecond: 2, rangeTiles: 8, damage: 15, tilesPerSecond: 14, teleports: true }),
    fullCharge: 64,
  },
  {
    id: "trickster",
    title: "Trickster",
    attackBlurb: "Two balls that bounce off walls",
    specialBlurb: "A spray of balls that bounce on and on",
    hp: 102,
    speed: tilesPerSecond(3),
    ammo: 3,
    reserve: 0,
    refillSteps: seconds(1.42),
    attack: ricochet({ perSecond: 1.6, rangeTiles: 9, damage: 13, burst: 2, bounces: 2 }),
    special: ricochet({
      perSecond: 1,
      rangeTiles: 14,
      damage: 11,
      burst: 3,
      pellets: 3,
      spread: 0.16,
      bounces: 5,
    }),
    fullCharge: 91,
  },
];

export function findCharacter(id: string | undefined): Character | undefined {
  return CHARACTERS.find((character) => character.id === id);
}

/** Otherwise the ammo is charges. */
export function hasMagazine(character: Character): boolean {
  return character.reserve > 0;
}
