import type { ComponentChildren, VNode } from 'preact';
import { isDuel, rulesOf } from '../../shared/modes';
import type { Contest } from '../../shared/modes/setup';
import type { Bindings, PlayAction } from '../../shared/records/bindings';
import { t } from '../i18n';
import { contestName } from '../i18n/names';
import { useLayer } from '../input/layers';
import type { Press } from '../input/press';
import { useStores } from '../services/context';
import { type Extras, Playfield } from '../view/Playfield';
import { FOR_MOUSE, HELP_KEYS, Hints, type KeyHint, useMuteHint } from '../widgets/Hints';
import { Icon } from '../widgets/Icon';
import type { Runner } from './runner';
import { SeatKeys } from './SeatKeys';

type Running = Pick<Runner, 'press' | 'release' | 'pause' | 'restart' | 'restartHeld' | 'devices' | 'resumingIn'> & {
  readonly session: { readonly value: Runner['session']['value'] };
};

function hintsFor(runner: Running, contest: Contest, { play }: Bindings, mute: KeyHint): KeyHint[] {
  const { actions, hud } = t();
  const named = (action: PlayAction): KeyHint => ({ keys: [play[action]], label: actions[action] });
  const pause = { ...named('pause'), action: runner.pause };
  if (isDuel(contest)) return [pause, { keys: [HELP_KEYS], label: t().help.title }, mute];
  return [
    { keys: [play.left, play.right], label: hud.move },
    { keys: [play.cw, play.ccw], label: hud.turn },
    ...(rulesOf(contest).hold ? [{ keys: [play.flip], label: '180°' }, named('hold')] : []),
    named('soft'),
    named('hard'),
    pause,
    { ...named('restart'), action: () => runner.restart() },
  ];
}

interface Props extends Extras {
  runner: Running;
  /** Hears a press before the game does. True if it took it. */
  press?(press: Press): boolean;
  /** Where Esc leaves at once, in place of the key for a restart. */
  leave?(): void;
  /** Stands under the wells. */
  below?: ComponentChildren;
  /** The dialog that lies over the game, if any. */
  children: ComponentChildren;
}

/** The picture of a running game, and the layer that hears its keys. */
export function GameScreen({ runner, press, leave, below, children, ...extras }: Props): VNode {
  const bindings = useStores().shownKeys.value;
  const session = runner.session.value;
  const { contest } = session.game.setup;
  const isPlaying = session.state.value === 'playing';
  const usual = hintsFor(runner, contest, bindings, useMuteHint());
  const hints = leave ? usual.with(-1, { keys: [['Escape']], label: t().common.back, action: leave }) : usual;
  // Two players on different devices must not make the line flicker between them.
  const sharedDevice = runner.devices.every(({ value }) => value === 'pad') ? 'pad' : 'keyboard';
  useLayer({
    press: (pressed) => press?.(pressed) || runner.press(pressed),
    release: (control, time, pad) => runner.release(control, time, pad),
  });
  return (
    <main class="play" data-mode={contest.mode}>
      <h1 class="unseen">{contestName(contest)}</h1>
      <div inert={!isPlaying}>
        <Playfield
          key={session.recorder.header.id}
          feed={session.feed}
          underWell={(seat) => <SeatKeys seat={seat} device={runner.devices[seat].value} />}
          {...extras}
        />
        {below}
        {isPlaying && <Hints hints={hints} device={isDuel(contest) ? sharedDevice : undefined} />}
      </div>
      {isPlaying && contest.mode !== 'classic' && (
        <button
          type="button"
          class="button pauses"
          {...FOR_MOUSE}
          aria-label={t().actions.pause}
          onClick={runner.pause}
        >
          <Icon name="pause" />
        </button>
      )}
      {runner.resumingIn.value > 0 ? (
        <div key={runner.resumingIn.value} class="banner count">
          {runner.resumingIn.value}
        </div>
      ) : (
        children
      )}
      {runner.restartHeld.value && <div class="restarting">{t().hud.keepHolding}</div>}
    </main>
  );
}
