import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { DEFAULT_HANDLING, HANDLING_LIMITS, type Handling } from '../../../shared/engine/handling';
import { layoutOf } from '../../../shared/engine/position';
import { createHeader } from '../../../shared/replay/format';
import { Recorder } from '../../../shared/replay/recorder';
import { changeSettings, settings } from '../../app/state';
import { t } from '../../i18n';
import { gameActivity } from '../../input/gamepad';
import { useLayer } from '../../input/layers';
import { ButtonControls, isButton, playActionOf } from '../../play/controls';
import { Session } from '../../play/session';
import { LiveWell } from '../../view/Well';
import { Button, Slider, Switch } from '../../widgets/controls';
import { Key } from '../../widgets/Hints';

const FRAME_MS = 1000 / 60;

/** A real game that is never stored, and that empties its well instead of ending. */
function createTrial(): Session {
  const contest = { mode: 'practice', rules: 'modern', gravity: false } as const;
  const session = new Session(
    new Recorder(createHeader('0', '', { contest, seed: 0, seedChosen: false, handling: DEFAULT_HANDLING })),
  );
  session.feed.onChange(() => {
    const { position } = session.game.players[0];
    if (position.over) session.input({ type: 'edit', layout: { ...layoutOf(position), board: [] } });
  });
  session.resume();
  return session;
}

/** Sends the game's keys to the trial well until the player leaves it. */
function Trying({ session, onLeave }: { session: Session; onLeave(): void }): null {
  const controls = useMemo(() => new ButtonControls(session), [session]);
  useLayer({
    press(pressed): boolean {
      const action = playActionOf(pressed, false);
      if (pressed.repeat) return true;
      if (isButton(action)) controls.press(action, pressed);
      else if (action === 'pause' || pressed.control === 'Escape' || pressed.control === 'Enter') onLeave();
      return true;
    },
    release: (control, time) => controls.release(control, time),
  });
  useLayoutEffect(() => {
    gameActivity.value = 'playing';
    return () => {
      gameActivity.value = 'none';
      session.recorder.releaseAll();
    };
  }, [session]);
  return null;
}

export function HandlingTab(): VNode {
  const words = t().settings;
  const { handling, holdToRestart, showFinesse, bindings } = settings.value;
  const session = useMemo(createTrial, []);
  const [isTrying, setTrying] = useState(false);
  useLayoutEffect(() => session.setHandling(handling), [session, handling]);
  useLayoutEffect(() => () => session.pause(), [session]);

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
            onChange={(value) => changeSettings({ handling: { ...handling, [name]: value } })}
          />
        ))}
        <Switch
          label={words.showFinesse}
          value={showFinesse}
          onChange={(value) => changeSettings({ showFinesse: value })}
        />
        <Switch
          label={words.holdToRestart}
          value={holdToRestart}
          onChange={(value) => changeSettings({ holdToRestart: value })}
        />
        <Button onClick={() => changeSettings({ handling: DEFAULT_HANDLING })}>{words.resetHandling}</Button>
      </div>
      <div class={isTrying ? 'panel trial trying' : 'panel trial'}>
        <LiveWell feed={session.feed} cell={21} />
        <Button primary={isTrying} onClick={() => setTrying(!isTrying)}>
          {isTrying ? words.stopTrying : words.tryIt}
          {isTrying && <Key controls={['Escape', ...bindings.play.pause]} />}
        </Button>
        <p class="help">{words.fineSteps}</p>
        {isTrying && <Trying session={session} onLeave={() => setTrying(false)} />}
      </div>
    </div>
  );
}
