import { Band } from './band';
import { SOUNDS, type Sound } from './sounds';
import { bufferOf } from './synth';

/** Instant auto-repeat makes many moves in one moment; they are one sound. */
const MIN_GAP_MS = 20;
/**
 * The device stays open for the music to fade, also when a busy machine makes its clock lag, and in a menu for longer
 * than the gap between two keys.
 */
const LINGER_MS = { fade: 700, menu: 2000 };

/** A sound that the device cannot play within this time is dropped. */
const LATEST_MS = 250;
const RETRY_MS = 1000;

export interface Mix {
  /** From 0 to 100. */
  readonly effects: number;
  readonly music: number;
  readonly inGame: boolean;
  readonly inDanger: boolean;
  readonly level?: number;
}

/** The audio device runs only while there is something to hear. */
export class Mixer {
  private readonly context = new AudioContext();
  private readonly effects = new GainNode(this.context);
  private readonly music = new GainNode(this.context, { gain: 0 });
  private readonly band = new Band(this.context, this.music);
  private readonly buffers = new Map<Sound, AudioBuffer>();
  private readonly playedAt = new Map<Sound, number>();
  private isWanted = false;
  private soundsUntil = 0;
  private retrying?: ReturnType<typeof setInterval>;
  private lingering?: ReturnType<typeof setTimeout>;

  constructor() {
    this.effects.connect(this.context.destination);
    this.music.connect(this.context.destination);
  }

  set({ effects, music, inGame, inDanger, level }: Mix): void {
    this.effects.gain.value = (effects / 100) ** 2;
    this.music.gain.setTargetAtTime((music / 100) ** 1.5, this.context.currentTime, 0.03);
    Object.assign(this.band, { inDanger, level });
    this.band.setPlaying(music > 0);
    this.isWanted = music > 0 || (inGame && effects > 0);
    clearInterval(this.retrying);
    // When the system's sound server goes away, the context stops and does not start again by itself.
    if (this.isWanted) this.retrying = setInterval(() => this.context.state === 'running' || this.resume(), RETRY_MS);
    this.keepOpen(LINGER_MS.fade);
  }

  play(sound: Sound, semitones = 0): void {
    const now = performance.now();
    if (now - (this.playedAt.get(sound) ?? -Infinity) < MIN_GAP_MS) return;
    this.playedAt.set(sound, now);
    const buffer = this.buffers.get(sound) ?? bufferOf(SOUNDS[sound]);
    this.buffers.set(sound, buffer);
    const source = new AudioBufferSourceNode(this.context, { buffer, detune: 100 * (semitones + this.band.key) });
    const start = (): void => {
      if (this.context.state !== 'running' || performance.now() - now > LATEST_MS) return;
      source.connect(this.effects);
      source.start();
    };
    if (this.context.state === 'running') start();
    else void this.resume().then(start);
    this.soundsUntil = Math.max(this.soundsUntil, now + 1000 * buffer.duration);
    if (!this.isWanted) this.keepOpen(LINGER_MS.menu);
  }

  /** No audio device is no error. */
  private resume(): Promise<void> {
    return this.context.resume().catch(() => {});
  }

  private keepOpen(lingerMs: number): void {
    clearTimeout(this.lingering);
    void this.resume();
    const ms = Math.max(lingerMs, this.soundsUntil - performance.now());
    if (!this.isWanted) this.lingering = setTimeout(() => this.context.suspend().catch(() => {}), ms);
  }
}
