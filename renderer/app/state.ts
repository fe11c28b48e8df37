import { computed, signal } from '@preact/signals';
import type { Bridge, LaunchOptions } from '../../shared/bridge';
import { DRILLS, type Drills } from '../../shared/records/drills';
import { SCORES } from '../../shared/records/scores';
import { DEFAULT_SETTINGS, type Language, type Settings } from '../../shared/records/settings';

export const bridge = (window as unknown as { fangkuai: Bridge }).fangkuai;

export const launchOptions = signal<LaunchOptions>({});
export const systemLanguage = signal<Language>('en');
export const settings = signal(DEFAULT_SETTINGS);
export const scores = signal(SCORES.empty);
export const drills = signal(DRILLS.empty);

export const language = computed((): Language => {
  const chosen = launchOptions.value.language ?? settings.value.language;
  return chosen === 'system' ? systemLanguage.value : chosen;
});

const motionQuery = matchMedia('(prefers-reduced-motion: reduce)');
const systemReducesMotion = signal(motionQuery.matches);
motionQuery.addEventListener('change', ({ matches }) => {
  systemReducesMotion.value = matches;
});

export const reducedMotion = computed((): boolean => {
  const chosen = settings.value.reducedMotion;
  return chosen === 'system' ? systemReducesMotion.value : chosen === 'on';
});

export function changeSettings(change: Partial<Settings>): void {
  settings.value = { ...settings.value, ...change };
  // A choice made in the game outranks the --lang flag.
  if (change.language) launchOptions.value = { ...launchOptions.value, language: undefined };
  void bridge.saveSettings(settings.value);
}

export function changeDrills(change: (drills: Drills) => Drills): void {
  drills.value = change(drills.value);
  void bridge.saveDrills(drills.value);
}
