export const SAMPLE_RATE = 22_050;

export interface Note {
  /** Seconds. */
  readonly at: number;
  readonly length: number;
  /** MIDI numbers; the pitch slides to `to` if it is given. */
  readonly pitch: number;
  readonly to?: number;
  readonly volume: number;
  /** The share of overtones: 0 is a soft sine, 1 a bright pluck. */
  readonly brightness?: number;
}

const ATTACK_SECONDS = 0.004;
const stepOf = (pitch: number): number => (2 * Math.PI * 440 * 2 ** ((pitch - 69) / 12)) / SAMPLE_RATE;

/** Adds a note to `samples`. What passes the end wraps to the start, so a loop has no seam. */
export function addNote(samples: Float32Array, { at, length, pitch, to = pitch, volume, brightness = 0 }: Note): void {
  const first = Math.round(at * SAMPLE_RATE);
  const count = Math.round(length * SAMPLE_RATE);
  const [startStep, endStep] = [stepOf(pitch), stepOf(to)];
  let phase = 0;
  for (let index = 0; index < count; index++) {
    const left = 1 - index / count;
    phase += endStep + (startStep - endStep) * left;
    const envelope = Math.min(1, index / (ATTACK_SECONDS * SAMPLE_RATE)) * left * left;
    const place = (first + index) % samples.length;
    samples[place] =
      (samples[place] ?? 0) + volume * envelope * Math.sin(phase + 1.6 * brightness * left * Math.sin(2 * phase));
  }
}

export function renderNotes(notes: readonly Note[]): Float32Array<ArrayBuffer> {
  const samples = new Float32Array(
    Math.ceil(Math.max(...notes.map(({ at, length }) => at + length)) * SAMPLE_RATE) + 1,
  );
  for (const note of notes) addNote(samples, note);
  return samples;
}
