import { effect, type ReadonlySignal } from '@preact/signals';
import type { Settings } from '../../shared/records/settings';
import type { Speaker } from '../app/machine';
import { MUSIC_SECONDS, musicBars } from './music';
import { SOUNDS, type Sound } from './sounds';
import { addNote, renderNotes, SAMPLE_RATE } from './synth';

/** Instant auto-repeat makes many moves in one moment; they are one sound. */
const MIN_GAP_MS = 20;

function bufferOf(samples: Float32Array<ArrayBuffer>): AudioBuffer {
  const buffer = new AudioBuffer({ length: samples.length, sampleRate: SAMPLE_RATE });
  buffer.copyToChannel(samples, 0);
  return buffer;
}

/** A bar at a time, so that no key waits for the whole piece. */
async function renderMusic(): Promise<AudioBuffer> {
  const samples = new Float32Array(Math.round(MUSIC_SECONDS * SAMPLE_RATE));
  for (const bar of musicBars()) {
    await new Promise((resolve) => setTimeout(resolve));
    for (const note of bar) addNote(samples, note);
  }
  return bufferOf(samples);
}

/** The audio device runs only while there is something to hear. */
class Mixer {
  private readonly context = new AudioContext();
  private readonly effects = new GainNode(this.context);
  private readonly music = new GainNode(this.context);
  private readonly buffers = new Map<Sound, AudioBuffer>();
  private readonly playedAt = new Map<Sound, number>();
  private musicStarted = false;
  private inGame = false;
  private sounding = 0;

  constructor(private readonly settings: ReadonlySignal<Settings>) {
    this.effects.connect(this.context.destination);
    this.music.connect(this.context.destination);
    effect(() => this.update());
  }

  setInGame(inGame: boolean): void {
    this.inGame = inGame;
    this.update();
  }

  play(sound: Sound): void {
    const now = performance.now();
    if (now - (this.playedAt.get(sound) ?? -Infinity) < MIN_GAP_MS) return;
    this.playedAt.set(sound, now);
    const buffer = this.buffers.get(sound) ?? bufferOf(renderNotes(SOUNDS[sound]));
    this.buffers.set(sound, buffer);
    const source = new AudioBufferSourceNode(this.context, { buffer });
    source.connect(this.effects);
    source.start();
    if (this.inGame) return;
    this.sounding++;
    this.update();
    // A timer, because without a device the source's own `ended` may never come.
    setTimeout(
      () => {
        this.sounding--;
        this.update();
      },
      buffer.duration * 1000 + 100,
    );
  }

  private update(): void {
    const { effects, music } = this.settings.value.volume;
    this.effects.gain.value = (effects / 100) ** 2;
    this.music.gain.value = this.inGame ? (music / 100) ** 1.5 : 0;
    if (this.inGame && music > 0 && !this.musicStarted) this.startMusic();
    const wanted = (this.inGame && effects + music > 0) || this.sounding > 0;
    // No audio device is no error.
    (wanted ? this.context.resume() : this.context.suspend()).catch(() => {});
  }

  private startMusic(): void {
    this.musicStarted = true;
    void renderMusic().then((buffer) => {
      const source = new AudioBufferSourceNode(this.context, { buffer, loop: true });
      source.connect(this.music);
      source.start();
    });
  }
}

/** Opens the audio device only when there is first something to hear. */
export function createSpeaker(settings: ReadonlySignal<Settings>): Speaker {
  let mixer: Mixer | undefined;
  let inGame = false;
  return {
    play(sound): void {
      if (settings.peek().volume.effects === 0) return;
      if (!inGame) mixer ??= new Mixer(settings);
      mixer?.play(sound);
    },
    setInGame(running): void {
      inGame = running;
      const { effects, music } = settings.peek().volume;
      if (mixer || !running || effects + music === 0) {
        mixer?.setInGame(running);
        return;
      }
      // Opening the device takes a while, so the picture goes first.
      requestAnimationFrame(() =>
        setTimeout(() => {
          mixer ??= new Mixer(settings);
          mixer.setInGame(inGame);
        }),
      );
    },
  };
}
