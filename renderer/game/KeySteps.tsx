import type { VNode } from 'preact';
import { buttonOf, type Keystroke } from '../../shared/engine/keys';
import type { Session } from '../../shared/session/session';
import { t } from '../i18n';
import { useStores } from '../services/context';
import { Box } from '../view/hud';
import { useGameValue } from '../view/use-game-value';
import { Key } from '../widgets/Hints';

/** The rest move up as these are played. */
const STEPS_SHOWN = 5;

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
export function KeyRow({ keys }: { keys: readonly Keystroke[] }): VNode {
  const { play } = useStores().shownKeys.value;
  return (
    <span class="key-row">
      {[...keys, 'hard' as const].map((key, index) => (
        <span key={index}>
          {key !== buttonOf(key) && <small>{t().keys.held}</small>}
          <Key controls={play[buttonOf(key)]} />
        </span>
      ))}
    </span>
  );
}

export function ShorterKeys({ session }: { session: Session }): VNode | null {
  const { showFinesse } = useStores().settings.value;
  const keys = useGameValue(session.feed, () => session.recorder.stats.shorterKeys);
  return keys && showFinesse ? <KeySteps label={t().hud.shorter} steps={[...keys, 'hard']} /> : null;
}
