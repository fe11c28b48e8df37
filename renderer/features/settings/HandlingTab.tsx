import type { VNode } from 'preact';
import { HANDLING_LIMITS, type Handling } from '../../../shared/engine/handling';
import { FRAME_MS, readDuration } from '../../../shared/typed-numbers';
import { t } from '../../i18n';
import { useLayer } from '../../input/layers';
import { useStores } from '../../services/context';
import { LiveWell } from '../../view/Well';
import { Button, Slider, Switch } from '../../widgets/controls';
import { Key } from '../../widgets/Hints';
import { NumberDialog } from '../../widgets/NumberDialog';
import type { SettingsController } from './controller';
import { SideChoice } from './SideChoice';
import type { Trial } from './trial';

/** Sends the game's keys to the trial well until the player leaves it. */
function Trying({ trial }: { trial: Trial }): null {
  useLayer({
    press(pressed): boolean {
      trial.press(pressed);
      return true;
    },
    release: (control, time, pad) => trial.release(control, time, pad),
  });
  return null;
}

export function HandlingTab({ controller }: { controller: SettingsController }): VNode {
  const words = t().settings;
  const { holdToRestart, showFinesse, bindings } = useStores().settings.value;
  const { trial, handling } = controller;
  const typing = controller.typing.value;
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
            onChange={(value) => controller.changeHandling({ [name]: value })}
            onType={(digit) => controller.askToType(name, digit)}
          />
        ))}
        <SideChoice controller={controller} />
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
        <Button onClick={() => controller.resetHandling()}>{words.resetHandling}</Button>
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
      {typing && (
        <NumberDialog
          title={words.handling[typing.name].label}
          help={words.typeDuration(HANDLING_LIMITS[typing.name])}
          problem={words.badDuration(HANDLING_LIMITS[typing.name])}
          text={typing.digit ?? String(handling[typing.name])}
          isBegun={typing.digit !== undefined}
          read={(text) => readDuration(text, HANDLING_LIMITS[typing.name])}
          onApply={(value) => controller.changeHandling({ [typing.name]: value })}
          onCancel={() => controller.askToType(null)}
        />
      )}
    </div>
  );
}
