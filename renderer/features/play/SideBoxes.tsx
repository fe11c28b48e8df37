import type { VNode } from 'preact';
import { SPRINT_LINES } from '../../../shared/modes/sprint';
import type { Session } from '../../../shared/session/session';
import { t } from '../../i18n';
import { formatGap, formatTime } from '../../i18n/format';
import { useStores } from '../../services/context';
import { Box } from '../../view/hud';
import { useGameValue } from '../../view/use-game-value';
import { FOR_MOUSE, Key } from '../../widgets/Hints';
import type { PlayController } from './controller';

/** Classic's fourth box: the state, and the key that changes it. It lies over the game, to take clicks in a pause too. */
export function StateBox({ controller: { session, runner, phase } }: { controller: PlayController }): VNode {
  const { hud, actions, pause, outcomes } = t();
  const { play, paused } = useStores().shownKeys.value;
  const states = {
    playing: [hud.playing, play.pause, actions.pause, runner.pause],
    paused: [pause.title, paused.continue, actions.continue, runner.resume],
    ended: [outcomes.toppedOut, paused.restart, actions.restart, () => runner.restart()],
  } as const;
  const [state, controls, action, run] = states[session.state.value];
  return (
    <div class="panel figures state">
      <span class="label" data-state={session.state.value}>
        {state}
      </span>
      {phase.value !== 'naming' && phase.value !== 'ending' && (
        <button type="button" {...FOR_MOUSE} onClick={run}>
          <Key controls={controls} /> {action}
        </button>
      )}
    </div>
  );
}

/** Each tenth line's time, against the best game's. */
export function Splits({ session, best }: { session: Session; best?: readonly number[] }): VNode {
  const { splits } = session.recorder.stats;
  useGameValue(session.feed, () => splits.length);
  return (
    <Box label={t().hud.splits} name="splits last">
      {Array.from({ length: SPRINT_LINES / 10 }, (_, index) => {
        const [own, target] = [splits[index], best?.[index]];
        const gap = own !== undefined && target !== undefined ? own - target : undefined;
        const time = own ?? target;
        return (
          <p key={index} class={own === undefined ? 'ahead' : undefined}>
            <span>{(index + 1) * 10}</span>
            <b>{time === undefined ? '–' : formatTime(time, 2)}</b>
            {gap !== undefined && <em class={gap <= 0 ? 'good' : 'bad'}>{formatGap(gap)}</em>}
          </p>
        );
      })}
    </Box>
  );
}
