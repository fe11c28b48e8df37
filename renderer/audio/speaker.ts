import { computed, effect, type ReadonlySignal, signal } from '@preact/signals';
import type { Settings } from '../../shared/records/settings';
import type { Mix, Mixer } from './mixer';
import type { Sound } from './sounds';

export interface Speaker {
  /** `semitones` raises it. */
  play(sound: Sound, semitones?: number): void;
  /** Music plays, and the device stays open, only while a game runs. */
  setInGame(running: boolean): void;
  setDanger(isNearTheTop: boolean): void;
  /** On a journey the music gains layers with it. */
  setLevel(level: number | undefined): void;
  /** Plays a few seconds of the music outside a game. */
  previewMusic(): void;
}

const PREVIEW_MS = 3000;

/** Loads the mixer, and opens the audio device, only when there is first something to hear. */
export function createSpeaker(settings: ReadonlySignal<Settings>): Speaker {
  const [inGame, inDanger, previewing] = [signal(false), signal(false), signal(false)];
  const level = signal<number | undefined>(undefined);
  const mixer = signal<Mixer | null>(null);
  let isOpening = false;
  let endPreview: ReturnType<typeof setTimeout> | undefined;

  const mix = computed((): Mix => {
    const { volume, muted } = settings.value;
    const music = !muted && (inGame.value || previewing.value) ? volume.music : 0;
    return {
      effects: muted ? 0 : volume.effects,
      music,
      inGame: inGame.value,
      inDanger: inDanger.value,
      level: level.value,
    };
  });
  const open = (then?: (opened: Mixer) => void): void => {
    if (isOpening) return;
    isOpening = true;
    // Opening the device takes a while, so the picture goes first.
    requestAnimationFrame(() =>
      setTimeout(async () => {
        mixer.value = new (await import('./mixer')).Mixer();
        then?.(mixer.value);
      }),
    );
  };
  effect(() => {
    const { effects, music } = mix.value;
    if (mixer.value) mixer.value.set(mix.value);
    else if (music > 0 || (inGame.value && effects > 0)) open();
  });

  return {
    play(sound, semitones): void {
      if (mix.peek().effects === 0) return;
      mixer.peek()?.play(sound, semitones);
      open((opened) => opened.play(sound, semitones));
    },
    setInGame(running): void {
      inGame.value = running;
    },
    setDanger(isNearTheTop): void {
      inDanger.value = isNearTheTop;
    },
    setLevel(reached): void {
      level.value = reached;
    },
    previewMusic(): void {
      clearTimeout(endPreview);
      previewing.value = true;
      endPreview = setTimeout(() => {
        previewing.value = false;
      }, PREVIEW_MS);
    },
  };
}
