import { effect } from '@preact/signals';
import { render } from 'preact';
import { contestFrom } from '../shared/records/settings';
import { STAGE } from '../shared/stage';
import { App } from './app/App';
import { report } from './app/notices';
import { acceptDroppedReplays, importReplays } from './app/open-replay';
import { bridge, drills, language, launchOptions, reducedMotion, scores, settings, systemLanguage } from './app/state';
import { t } from './i18n';
import { watchGamepads } from './input/gamepad';
import { watchKeyboard } from './input/keyboard';
import { adoptUnfinished } from './play/games';
import { play } from './screens/play/start';
import { loadImages } from './view/images';
import './styles/index.css';

const stage = document.getElementById('stage') as HTMLElement;

// Zoom lays text out at its final size, so the picture is sharp at any scale.
function fitStage(): void {
  stage.style.zoom = String(Math.min(innerWidth / STAGE.width, innerHeight / STAGE.height));
}

// Main may speak as soon as it has answered `load`.
bridge.onNotice(report);
const startup = await bridge.load();
launchOptions.value = startup.options;
systemLanguage.value = startup.systemLanguage;
settings.value = startup.settings;
scores.value = startup.scores;
drills.value = startup.drills;
bridge.onOpenReplay((file) => void importReplays([file]));

effect(() => {
  document.documentElement.lang = language.value;
  document.documentElement.classList.toggle('still', reducedMotion.value);
  document.title = t().title;
});
fitStage();
addEventListener('resize', fitStage);
await loadImages(startup.images, stage);
startup.notices.forEach(report);
adoptUnfinished(startup.unfinished);
if (startup.options.mode && !startup.replay) play(contestFrom(settings.value.choices, startup.options.mode));
render(<App />, stage);

watchKeyboard();
watchGamepads();
acceptDroppedReplays();
if (startup.replay) void importReplays([startup.replay]);
