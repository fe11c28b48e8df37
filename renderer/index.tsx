import { computed, effect } from '@preact/signals';
import { render } from 'preact';
import type { Bridge, Notice } from '../shared/bridge';
import { App } from './app/App';
import { chance, keepFitted, pageClock, systemReducesMotion } from './app/browser';
import { onDroppedFiles } from './app/dropped-files';
import { askBeforeClosing, createServices, importReplays, pressAnywhere, start } from './app/root';
import { createSpeaker } from './audio/speaker';
import { t } from './i18n';
import { devices, interruptions } from './input/devices';
import { watchGamepads } from './input/gamepad';
import { watchKeyboard } from './input/keyboard';
import { deferInputWhile, setGround } from './input/layers';
import { Stores } from './services/stores';
import { isKernelMissing } from './services/workers/kernel-state';
import { WorkerPool } from './services/workers/pool';
import { spawnWorker } from './services/workers/spawn';
import { loadImages } from './view/images';
import { showScenes } from './view/scenery';
import { colourBlind } from './view/tiles';
import './app/styles.css';
import { incomingFile } from './services/routes';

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
const workers = new WorkerPool(spawnWorker, pageClock, navigator.hardwareConcurrency);
const speaker = createSpeaker(stores.settings);
const services = createServices(
  { bridge, clock: pageClock, devices, speaker, workers, coachVersion: COACH_VERSION, chance },
  stores,
);

bridge.onOpenReplay((file) => importReplays(services, [incomingFile(file)]));
bridge.onClosing(() => {
  services.games.pauseAll();
  void bridge.readyToClose();
});
bridge.onChanged((records) => stores.takeIn(records));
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
await loadImages(startup.images, document.body, (notice) => report(notice));
showScenes(
  document.getElementById('scenery') as HTMLElement,
  bridge,
  (notice) => report(notice),
  () => stores.reducedMotion.peek(),
);
start(services, { ...startup, notices: [...startup.notices, ...early] });
report = (notice) => services.notices.report(notice);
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
// Without the kernel, whatever calls it fails, on any screen. Any other such error is a bug, and is left to show.
for (const type of ['error', 'unhandledrejection'])
  addEventListener(type, (event) => {
    if (!isKernelMissing()) return;
    event.preventDefault();
    services.notices.coachFailed();
  });
onDroppedFiles((files) => importReplays(services, files));
addEventListener('beforeunload', () => services.games.pauseAll());
