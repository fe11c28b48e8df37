import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { t } from '../i18n';
import { FOR_MOUSE } from '../widgets/Hints';
import { dismiss, type Toast, toasts } from './notices';

/** More than this wait their turn. */
const TOASTS_SHOWN = 5;
const SHOWN_MS = { news: 3500, problem: 15_000 };

function Shown({ toast }: { toast: Toast }): VNode {
  useLayoutEffect(() => {
    const timer = setTimeout(() => dismiss(toast), toast.isProblem ? SHOWN_MS.problem : SHOWN_MS.news);
    return () => clearTimeout(timer);
  }, [toast]);
  return (
    <div class={toast.isProblem ? 'toast problem' : 'toast'}>
      <p>{toast.text}</p>
      <button type="button" {...FOR_MOUSE} aria-label={t().common.dismiss} onClick={() => dismiss(toast)}>
        ×
      </button>
    </div>
  );
}

export function Toasts(): VNode {
  return (
    <div class="toasts" role="alert">
      {toasts.value.slice(0, TOASTS_SHOWN).map((toast) => (
        <Shown key={toast.text} toast={toast} />
      ))}
    </div>
  );
}
