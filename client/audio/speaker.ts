import type { Cue } from "./cues.ts";
import { type Sound, synthesise } from "./sounds.ts";

const SAMPLE_HZ = 24_000;

/** Plays cues. Browsers allow no sound before a click, a key or a button, so it is silent until then. */
export class Speaker {
  readonly #volume: () => number;
  readonly #buffers = new Map<Sound, AudioBuffer>();
  #output: AudioNode | undefined;

  constructor(volume: () => number) {
    this.#volume = volume;
    for (const type of ["pointerup", "keydown"]) addEventListener(type, () => this.#wake());
  }

  play({ sound, pan, gain }: Cue): void {
    // A gamepad's press sends no event, and neither does a tap from before this code loaded.
    if (this.#output?.context.state !== "running" && navigator.userActivation.hasBeenActive) this.#wake();
    const output = this.#output;
    // Sounds queued on a suspended context would all play at once when it resumes.
    if (output?.context.state !== "running" || this.#volume() === 0) return;
    const { context } = output;
    const source = new AudioBufferSourceNode(context, { buffer: this.#buffer(sound) });
    source
      // Loudness is heard on a curve, so the slider is squared.
      .connect(new GainNode(context, { gain: gain * this.#volume() ** 2 }))
      .connect(new StereoPannerNode(context, { pan }))
      .connect(output);
    source.start();
  }

  #wake(): void {
    if (!this.#output) {
      const context = new AudioContext();
      this.#output = new DynamicsCompressorNode(context);
      this.#output.connect(context.destination);
    }
    void (this.#output.context as AudioContext).resume();
  }

  #buffer(sound: Sound): AudioBuffer {
    let buffer = this.#buffers.get(sound);
    if (!buffer) {
      const samples = synthesise(sound, SAMPLE_HZ);
      buffer = new AudioBuffer({ length: samples.length, sampleRate: SAMPLE_HZ });
      buffer.copyToChannel(samples, 0);
      this.#buffers.set(sound, buffer);
    }
    return buffer;
  }
}
