/** One note: a wave that glides between two pitches and dies away. */
interface Note {
  wave: keyof typeof WAVES;
  fromHz: number;
  toHz: number;
  seconds: number;
  gain: number;
  startSeconds: number;
}

/** Keep each one as a constant: its samples are made once, and it is heard once in a frame, by its identity. */
export type Sound = readonly Note[];

/** Each takes the cycles so far. Noise holds one random level for each cycle, so it has a pitch too. */
const WAVES = {
  sine: (cycles: number): number => Math.sin(cycles * 2 * Math.PI),
  triangle: (cycles: number): number => 4 * Math.abs((cycles % 1) - 0.5) - 1,
  square: (cycles: number): number => Math.tanh(4 * Math.sin(cycles * 2 * Math.PI)),
  noise: (cycles: number): number => (Math.sin(Math.floor(cycles) * 12.9898) * 43758.5453) % 1,
};

export function note(
  wave: Note["wave"],
  fromHz: number,
  toHz: number,
  seconds: number,
  gain: number,
  startSeconds = 0,
): Note {
  return { wave, fromHz, toHz, seconds, gain, startSeconds };
}

/** Semitones above middle C, one after another. The last rings on. */
export function tune(wave: Note["wave"], gapSeconds: number, gain: number, semitones: number[]): Note[] {
  return semitones.map((semitone, index) => {
    const hz = 261.63 * 2 ** (semitone / 12);
    const seconds = gapSeconds * (index === semitones.length - 1 ? 5 : 2);
    return note(wave, hz, hz, seconds, gain, index * gapSeconds);
  });
}

/** Those of attacks are with their looks. */
export const SOUNDS = {
  hit: [note("triangle", 330, 140, 0.08, 0.3)],
  landed: [note("sine", 1320, 1480, 0.07, 0.35), note("triangle", 330, 140, 0.08, 0.3)],
  hurt: [note("square", 190, 70, 0.17, 0.35), note("noise", 1400, 400, 0.1, 0.25)],
  shielded: [note("sine", 1900, 1700, 0.15, 0.2)],
  fall: [note("square", 420, 55, 0.42, 0.25), note("noise", 1800, 200, 0.3, 0.25)],
  kill: tune("square", 0.06, 0.2, [12, 19, 24]),
  pickUp: tune("triangle", 0.05, 0.35, [16, 19, 28]),
  warp: [note("sine", 260, 1500, 0.22, 0.22)],
  reload: [note("noise", 4500, 2500, 0.04, 0.3), note("noise", 2200, 1400, 0.07, 0.3, 0.12)],
  loaded: [note("triangle", 620, 820, 0.05, 0.18)],
  empty: [note("square", 150, 130, 0.04, 0.25), note("noise", 6000, 6000, 0.015, 0.25)],
  charged: tune("triangle", 0.06, 0.3, [7, 12, 16, 19, 24]),
  count: [note("square", 440, 440, 0.18, 0.22)],
  go: [note("square", 880, 880, 0.55, 0.22), note("triangle", 440, 440, 0.55, 0.25)],
  victory: tune("square", 0.12, 0.2, [7, 12, 16, 19, 16, 24]),
  defeat: tune("triangle", 0.2, 0.4, [7, 3, 2, -5]),
  draw: tune("triangle", 0.16, 0.4, [7, 12, 7]),
} satisfies Record<string, Sound>;

/** Rising over this long keeps a note from clicking. */
const ATTACK_SECONDS = 0.003;

export function synthesise(notes: Sound, sampleHz: number): Float32Array<ArrayBuffer> {
  const totalSeconds = Math.max(...notes.map(({ startSeconds, seconds }) => startSeconds + seconds));
  const samples = new Float32Array(Math.ceil(totalSeconds * sampleHz) + 1);
  for (const { wave, fromHz, toHz, seconds, gain, startSeconds } of notes) {
    const start = Math.floor(startSeconds * sampleHz);
    const count = seconds * sampleHz;
    const glide = (toHz / fromHz) ** (1 / count);
    for (let index = 0, cycles = 0, hz = fromHz; index < count; index++, hz *= glide) {
      cycles += hz / sampleHz;
      const envelope = Math.min(1, index / (ATTACK_SECONDS * sampleHz)) * (1 - index / count) ** 2;
      samples[start + index] += WAVES[wave](cycles) * envelope * gain;
    }
  }
  return samples;
}
