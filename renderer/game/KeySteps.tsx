import type { VNode } from 'preact';
import { buttonOf, type Keystroke } from '../../shared/engine/keys';
import type { Turn } from '../../shared/engine/turn';
import type { Session } from '../../shared/session/session';
import { t } from '../i18n';
import { useStores } from '../services/context';
import { Box } from '../view/hud';
import { useGameValue } from '../view/use-game-value';
import { Key } from '../widgets/Hints';

/** The rest move up as these are played. */
const STEPS_SHOWN = 5;
const KEYS_COMPARED = 6;

/** A sequence of presses, each with the player's own key. */
export function KeySteps({ label, steps }: { label: string; steps: readonly Keystroke[] }): VNode {
  const { play } = useStores().shownKeys.value;
  const runs = steps.flatMap((step, index) => {
    if (steps[index - 1] === step) return [];
    const end = steps.findIndex((other, at) => at > index && other !== step);
    return [{ step, index, times: (end < 0 ? steps.length : end) - index }];
  });
  return (
    <Box label={label} name="steps">
      {runs.slice(0, STEPS_SHOWN).map(({ step, index, times }) => (
        <p key={index} data-key={step}>
          <Key controls={play[buttonOf(step)]} />
          {t().actions[step]}
          {times > 1 && ` ×${times}`}
        </p>
      ))}
      {runs.length > STEPS_SHOWN && <small>{t().hud.moreSteps(runs.length - STEPS_SHOWN)}</small>}
    </Box>
  );
}

/** A few presses on one line, up to the hard drop. */
export function KeyRow({ keys, more = 0 }: { keys: readonly Keystroke[]; more?: number }): VNode {
  const { play } = useStores().shownKeys.value;
  return (
    <span class="key-row">
      {(more > 0 ? keys : [...keys, 'hard' as const]).map((key, index) => (
        <span key={index}>
          {key !== buttonOf(key) && <small>{t().keys.held}</small>}
          <Key controls={play[buttonOf(key)]} />
        </span>
      ))}
      {more > 0 && <small>+{more}</small>}
    </span>
  );
}

/** The first few of a piece's presses, over the fewest. */
export function ComparedKeys({ turn: { steering = [], shorterKeys } }: { turn: Turn }): VNode {
  const { review } = t();
  return (
    <span class="compared-keys">
      <small>{review.pressed}</small>
      <KeyRow keys={steering.slice(0, KEYS_COMPARED)} more={steering.length - KEYS_COMPARED} />
      <small>{review.fewest}</small>
      <KeyRow keys={shorterKeys ?? []} />
    </span>
  );
}

export function ShorterKeys({ session }: { session: Session }): VNode | null {
  const { showFinesse } = useStores().settings.value;
  const keys = useGameValue(session.feed, () => session.recorder.stats.shorterKeys);
  return keys && showFinesse ? <KeySteps label={t().hud.shorter} steps={[...keys, 'hard']} /> : null;
}
