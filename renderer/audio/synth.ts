export const SAMPLE_RATE = 32_000;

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
  /** Which overtones: 1 is a reed, 2 a hollow pluck, and a fraction a bell. */
  readonly ratio?: number;
  /** The share of hiss, as in a drum. */
  readonly noise?: number;
  /** Seconds in which it swells. */
  readonly attack?: number;
  /** How steeply it dies away. */
  readonly decay?: number;
}

const stepOf = (pitch: number): number => (2 * Math.PI * 440 * 2 ** ((pitch - 69) / 12)) / SAMPLE_RATE;

function addNote(samples: Float32Array, note: Note): void {
  const {
    at,
    length,
    pitch,
    to = pitch,
    volume,
    brightness = 0,
    ratio = 2,
    noise = 0,
    attack = 0.004,
    decay = 2,
  } = note;
  const first = Math.round(at * SAMPLE_RATE);
  const count = Math.round(length * SAMPLE_RATE);
  const [startStep, endStep] = [stepOf(pitch), stepOf(to)];
  let phase = 0;
  let random = 1;
  for (let index = 0; index < count; index++) {
    const left = 1 - index / count;
    phase += endStep + (startStep - endStep) * left;
    const before = random;
    random = (Math.imul(random, 1_664_525) + 1_013_904_223) | 0;
    // The difference of two samples has no rumble in it.
    const hiss = (random - before) / 2 ** 32;
    const tone = Math.sin(phase + 1.6 * brightness * left * Math.sin(ratio * phase));
    const envelope = Math.min(1, index / (attack * SAMPLE_RATE)) * left ** decay;
    samples[first + index] = (samples[first + index] ?? 0) + volume * envelope * (tone + noise * (hiss - tone));
  }
}

export function renderNotes(notes: readonly Note[]): Float32Array<ArrayBuffer> {
  const samples = new Float32Array(
    Math.ceil(Math.max(...notes.map(({ at, length }) => at + length)) * SAMPLE_RATE) + 1,
  );
  for (const note of notes) addNote(samples, note);
  return samples;
}

export function bufferOf(notes: readonly Note[]): AudioBuffer {
  const samples = renderNotes(notes);
  const buffer = new AudioBuffer({ length: samples.length, sampleRate: SAMPLE_RATE });
  buffer.copyToChannel(samples, 0);
  return buffer;
}
