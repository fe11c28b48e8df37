import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../i18n';
import { Button } from './controls';

export interface Action {
  readonly label: string;
  readonly keys?: readonly string[];
  readonly picture?: ComponentChildren;
  run(): void;
}

/** The first few of what a dialog offers, and the rest under More. The first is what Enter does. */
export function Actions({
  actions,
  shown,
}: {
  actions: readonly (Action | false | undefined)[];
  shown: number;
}): VNode {
  const [isOpen, setOpen] = useState(false);
  const all = actions.filter((action) => typeof action === 'object');
  const count = all.length > shown + 1 ? shown : all.length;
  const buttonOf = (action: Action): VNode => (
    <Button
      key={action.label}
      primary={action === all[0]}
      first={action === all[0]}
      keys={action.keys}
      onClick={action.run}
    >
      {action.picture}
      <bdi>{action.label}</bdi>
    </Button>
  );
  return (
    <>
      <div class="actions">
        {all.slice(0, count).map(buttonOf)}
        {all.length > count && (
          <button type="button" class="button more-actions" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
            {t().results.more}
          </button>
        )}
      </div>
      {isOpen && <div class="actions rest">{all.slice(count).map(buttonOf)}</div>}
    </>
  );
}
