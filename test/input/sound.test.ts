import { expect, test } from "vitest";
import { Cues } from "../../client/audio/cues.ts";
import { SOUNDS, synthesise } from "../../client/audio/sounds.ts";
import { lookOf } from "../../client/view/combat/looks/index.ts";
import { CHARACTERS } from "../../src/sim/characters.ts";
import { tiles } from "../../src/sim/units.ts";

const HERE = { x: 0, y: 0 };
const me = { sessionId: "me", team: 0 };
const foe = { sessionId: "foe", team: 1 };

function frame(effects: object[], match: object = { phase: "playing" }): any {
  return {
    effects: effects.map((effect) => ({ ...HERE, ...effect })),
    match,
    self: { player: { member: me } },
  };
}

const nameOf = ({ sound }: any) => Object.entries(SOUNDS).find(([, each]) => each === sound)?.[0];
const soundsOf = (...effects: object[]) => new Cues().of(frame(effects), HERE).map(nameOf);

const ATTACK_SOUNDS = CHARACTERS.flatMap(({ id, attack, special }) =>
  [attack, special].flatMap((each) => {
    const look = lookOf(each);
    const impact = look.impact?.sound({ ...HERE, kind: "impact", on: "wall", side: "self", attack: each });
    return [look.sound(each), ...(impact ? [impact] : [])].map(
      (sound) => [`${id}'s ${each.shape}`, sound] as const,
    );
  }),
);

test.each([...Object.entries(SOUNDS), ...ATTACK_SOUNDS])(
  "%s can be heard, does not clip, and ends in silence",
  (_name, sound) => {
    const samples = synthesise(sound, 24_000);
    const peak = samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
    expect(peak).toBeGreaterThan(0.05);
    expect(peak).toBeLessThanOrEqual(1);
    expect(samples.at(-1)).toBeCloseTo(0);
  },
);

test("a shot is placed left or right, fades with distance, and is not heard from afar", () => {
  const cuesAt = (x: number) =>
    new Cues().of(frame([{ kind: "shot", by: foe, attack: CHARACTERS[0].attack, x }]), HERE);
  expect(cuesAt(tiles(-4))).toMatchObject([{ pan: -0.4, gain: 0.75 }]);
  expect(cuesAt(tiles(12))).toMatchObject([{ pan: 1, gain: 0.25 }]);
  expect(cuesAt(tiles(17))).toEqual([]);
});

test("dealing, taking and watching a hit sound different, and pellets sound once", () => {
  const hit = (by: object | undefined, to: object) => ({ kind: "hit", by, to, damage: 5 });
  expect(soundsOf(hit(me, foe), hit(me, foe), hit(foe, me), hit(undefined, foe))).toEqual([
    "landed",
    "hurt",
    "hit",
  ]);
});

test("a match counts three, starts and ends once each, though the clock wobbles", () => {
  const cues = new Cues();
  const matches = [
    ...[4400, 2990, 2500, 1999, 2001, 1980, 900, 0].map((leftMs) => ({ phase: "countdown", leftMs })),
    ...[2500, 1500].map((leftMs) => ({ phase: "playing", leftMs })),
    ...[12_000, 2000].map((leftMs) => ({ phase: "ended", leftMs, winner: 0 })),
  ];
  const sounds = matches.flatMap((match) => cues.of(frame([], match), HERE).map(nameOf));
  expect(sounds).toEqual(["count", "count", "count", "go", "victory"]);
});
