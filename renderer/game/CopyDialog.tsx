import type { VNode } from 'preact';
import { t } from '../i18n';
import { Button } from '../widgets/controls';
import { type KeyHint, menuHints } from '../widgets/Hints';
import { Dialog } from '../widgets/Menu';
import type { Copier } from './copier';

export function copyHints({ isPossible, ask }: Copier): KeyHint[] {
  return isPossible ? [{ keys: [['Ctrl+C', 'Pad8']], label: t().review.copy, action: ask }] : [];
}

export function CopyDialog({ copier }: { copier: Copier }): VNode | null {
  const { practice, review, common } = t();
  return (
    copier.offered.value && (
      <Dialog title={practice.copyFumen} class="copy" hints={menuHints(copier.cancel)}>
        {copier.offered.value.map((extract) => (
          <Button key={extract} onClick={() => void copier.copy(extract)}>
            {review.extracts[extract]}
          </Button>
        ))}
        <Button onClick={copier.cancel}>{common.cancel}</Button>
      </Dialog>
    )
  );
}
