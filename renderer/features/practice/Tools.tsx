import type { ComponentChildren, VNode } from 'preact';
import { PRACTICE_ACTIONS, type PracticeAction } from '../../../shared/records/bindings';
import type { Tool } from '../../game/game-controller';
import { t } from '../../i18n';
import { useStores } from '../../services/context';
import { FOR_MOUSE, Key } from '../../widgets/Hints';

interface Props {
  perform(action: PracticeAction): void;
  tools: readonly Tool[];
  children: ComponentChildren;
}

/** The panel beside the well. It is for the mouse, and never takes the focus from the game. */
export function Tools({ perform, tools, children }: Props): VNode {
  const { play } = useStores().shownKeys.value;
  return (
    <div class="panel tools last">
      {children}
      {PRACTICE_ACTIONS.map((action) => (
        <button key={action} type="button" {...FOR_MOUSE} onClick={() => perform(action)}>
          {t().actions[action]}
          <Key controls={play[action]} />
        </button>
      ))}
      {tools.map(({ label, keys, run }, index) => (
        <button key={index} type="button" {...FOR_MOUSE} onClick={run}>
          {label}
          {keys && <Key controls={keys} />}
        </button>
      ))}
    </div>
  );
}
