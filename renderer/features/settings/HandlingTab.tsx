import type { VNode } from 'preact';
import { DEFAULT_HANDLING, HANDLING_LIMITS, type Handling } from '../../../shared/engine/handling';
import { useStores } from '../../app/context';
import { t } from '../../i18n';
import { useLayer } from '../../input/layers';
import { LiveWell } from '../../view/Well';
import { Button, Slider, Switch } from '../../widgets/controls';
import { Key } from '../../widgets/Hints';
import type { SettingsController } from './controller';
import type { Trial } from './trial';

const FRAME_MS = 1000 / 60;

/** Sends the game's keys to the trial well until the player leaves it. */
function Trying({ trial }: { trial: Trial }): null {
  useLayer({
    press(pressed): boolean {
      trial.press(pressed);
      return true;
    },
    release: (control, time) => trial.release(control, time),
  });
  return null;
}

export function HandlingTab({ controller }: { controller: SettingsController }): VNode {
  const words = t().settings;
  const { handling, holdToRestart, showFinesse, bindings } = useStores().settings.value;
  const { trial } = controller;
  const isTrying = trial.isOn.value;
  const textOf = (name: keyof Handling): string =>
    handling[name] === 0 && (name === 'arrMs' || name === 'softDropMs')
      ? words.instant
      : words.duration(handling[name], (handling[name] / FRAME_MS).toFixed(1));
  return (
    <div class="handling">
      <div class="fields">
        {(Object.keys(HANDLING_LIMITS) as (keyof Handling)[]).map((name) => (
          <Slider
            key={name}
            {...words.handling[name]}
            value={handling[name]}
            max={HANDLING_LIMITS[name]}
            text={textOf(name)}
            onChange={(value) => controller.change({ handling: { ...handling, [name]: value } })}
          />
        ))}
        <Switch
          label={words.showFinesse}
          value={showFinesse}
          onChange={(value) => controller.change({ showFinesse: value })}
        />
        <Switch
          label={words.holdToRestart}
          value={holdToRestart}
          onChange={(value) => controller.change({ holdToRestart: value })}
        />
        <Button onClick={() => controller.change({ handling: DEFAULT_HANDLING })}>{words.resetHandling}</Button>
      </div>
      <div class={isTrying ? 'panel trial trying' : 'panel trial'}>
        <LiveWell feed={trial.session.feed} seat={0} cell={21} />
        <Button primary={isTrying} onClick={() => (isTrying ? trial.stop() : trial.start())}>
          {isTrying ? words.stopTrying : words.tryIt}
          {isTrying && <Key controls={['Escape', ...bindings.play.pause]} />}
        </Button>
        <p class="help">{words.fineSteps}</p>
        {isTrying && <Trying trial={trial} />}
      </div>
    </div>
  );
}
