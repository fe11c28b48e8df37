import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { FinesseKey } from '../../../shared/engine/finesse';
import { SPRINT_LINES } from '../../../shared/modes/sprint';
import type { PlayAction } from '../../../shared/records/bindings';
import { tableOf } from '../../../shared/records/scores';
import { scores, settings } from '../../app/state';
import { t } from '../../i18n';
import { formatGap, formatTime } from '../../i18n/format';
import type { Session } from '../../play/session';
import { useGameValue } from '../../view/feed';
import { Key } from '../../widgets/Hints';
import { Box } from './hud';

/** Classic's fourth box: the state, and the key that changes it. */
export function StateBox({ session }: { session: Session }): VNode {
  const { hud, actions, pause, outcomes } = t();
  const { play, paused } = settings.value.bindings;
  const states = {
    playing: [hud.playing, play.pause, actions.pause],
    paused: [pause.title, paused.continue, actions.continue],
    ended: [outcomes.toppedOut, paused.restart, actions.restart],
  } as const;
  const [state, controls, action] = states[session.state.value];
  return (
    <div class="panel figures state">
      <span class="label" data-state={session.state.value}>
        {state}
      </span>
      <b>
        <Key controls={controls} /> {action}
      </b>
    </div>
  );
}

/** Each tenth line's time, against the best game's as it stood when this one began. */
export function Splits({ session }: { session: Session }): VNode {
  const { splits } = session.recorder.stats;
  const [best] = useState(() => tableOf(scores.peek(), session.game.setup.contest)[0]?.splits);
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

export type KeyStep = FinesseKey | PlayAction | 'sink';

/** The rest move up as these are played. */
const STEPS_SHOWN = 5;
const HELD: Partial<Record<KeyStep, PlayAction>> = { wallLeft: 'left', wallRight: 'right', sink: 'soft' };

/** A sequence of presses, each with the player's own key. */
export function KeySteps({ label, steps }: { label: string; steps: readonly KeyStep[] }): VNode {
  const runs = steps.flatMap((step, index) => {
    if (steps[index - 1] === step) return [];
    const end = steps.findIndex((other, at) => at > index && other !== step);
    return [{ step, index, times: (end < 0 ? steps.length : end) - index }];
  });
  return (
    <Box label={label} name="steps">
      {runs.slice(0, STEPS_SHOWN).map(({ step, index, times }) => (
        <p key={index}>
          <Key controls={settings.value.bindings.play[HELD[step] ?? (step as PlayAction)]} />
          {t().actions[step]}
          {times > 1 && ` ×${times}`}
        </p>
      ))}
      {runs.length > STEPS_SHOWN && <small>{t().hud.moreSteps(runs.length - STEPS_SHOWN)}</small>}
    </Box>
  );
}

export function ShorterKeys({ session }: { session: Session }): VNode | null {
  const keys = useGameValue(session.feed, () => session.recorder.stats.shorterKeys);
  return keys && settings.value.showFinesse ? <KeySteps label={t().hud.shorter} steps={[...keys, 'hard']} /> : null;
}
