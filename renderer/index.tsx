import { computed, effect } from '@preact/signals';
import { render } from 'preact';
import type { Bridge, Notice } from '../shared/bridge';
import { App } from './app/App';
import { chance, keepFitted, onDroppedFiles, pageClock, systemReducesMotion } from './app/browser';
import { askBeforeClosing, createServices, importReplays, pressAnywhere, start } from './app/root';
import { Stores } from './app/stores';
import { createSpeaker } from './audio/speaker';
import { Coach } from './coach/coach';
import { spawnWorker } from './coach/spawn';
import { t } from './i18n';
import { devices, interruptions } from './input/devices';
import { watchGamepads } from './input/gamepad';
import { watchKeyboard } from './input/keyboard';
import { deferInputWhile, setGround } from './input/layers';
import { loadImages } from './view/images';
import { colourBlind } from './view/tiles';
import './styles/index.css';

/** Set by the build. */
declare const COACH_VERSION: string;

const { fangkuai: bridge } = window as unknown as { fangkuai: Bridge };
const stage = document.getElementById('stage') as HTMLElement;

// Main may speak as soon as it has answered `load`.
const early: Notice[] = [];
let report = (notice: Notice): void => void early.push(notice);
bridge.onNotice((notice) => report(notice));

const startup = await bridge.load();
const stores = new Stores(bridge, startup, systemReducesMotion());
const coach = new Coach(spawnWorker, pageClock, navigator.hardwareConcurrency);
const speaker = createSpeaker(stores.settings);
const services = createServices(
  { bridge, clock: pageClock, devices, speaker, coach, coachVersion: COACH_VERSION, chance },
  stores,
);
report = (notice) => services.notices.report(notice);
early.forEach(report);
bridge.onOpenReplay((file) => importReplays(services, [file]));
bridge.onClosing(() => {
  services.keeper.pauseAll();
  void bridge.readyToClose();
});
bridge.onAway(() => interruptions.value++);
bridge.onCloseWouldLose((losses) => askBeforeClosing(services, losses));

effect(() => {
  document.documentElement.lang = stores.language.value;
  document.documentElement.classList.toggle('still', stores.reducedMotion.value);
  document.title = t().title;
  colourBlind.value = stores.settings.value.colourBlind;
});
const isBusy = computed(() => ['playing', 'watching'].includes(devices.activity.value));
isBusy.subscribe((awake) => void bridge.keepAwake(awake));
keepFitted(stage);
await loadImages(startup.images, document.body, report);
start(services, startup);
render(<App services={services} />, stage);

deferInputWhile(services.router.loading);
watchKeyboard(() => void bridge.toggleFullScreen());
watchGamepads();
setGround({
  press: (pressed) => pressAnywhere(services, pressed),
  steered: (way) => speaker.play(way === 'back' ? 'menuBack' : 'menuMove'),
});
// Enter reaches a control as a click too.
addEventListener(
  'click',
  ({ target }) => (target as Element).closest('button, .field') && speaker.play('menuChoose'),
  true,
);
onDroppedFiles((files) => importReplays(services, files));
addEventListener('beforeunload', () => services.keeper.pauseAll());
