import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { t } from '../i18n';
import type { Notices, Toast } from '../services/notices';
import { TOASTS_SHOWN } from '../services/notices';
import { FOR_MOUSE } from '../widgets/Hints';
import { ProgressBar } from '../widgets/ProgressBar';

const SHOWN_MS = { news: 3500, problem: 15_000 };

function Shown({ toast, notices }: { toast: Toast; notices: Notices }): VNode {
  useLayoutEffect(() => {
    const timer = setTimeout(() => notices.dismiss(toast), toast.isProblem ? SHOWN_MS.problem : SHOWN_MS.news);
    return () => clearTimeout(timer);
  }, [toast, notices]);
  return (
    <div class={toast.isProblem ? 'toast problem' : 'toast'}>
      <p>{toast.text}</p>
      <button type="button" {...FOR_MOUSE} aria-label={t().common.dismiss} onClick={() => notices.dismiss(toast)}>
        ×
      </button>
    </div>
  );
}

export function Toasts({ notices }: { notices: Notices }): VNode {
  const progress = notices.progress.value;
  return (
    <div class="toasts" role="alert">
      {progress && (
        <div class="toast waiting">
          <p>{progress.label}</p>
          <ProgressBar label={progress.label} done={progress.share} total={1} />
        </div>
      )}
      {notices.toasts.value.slice(0, TOASTS_SHOWN).map((toast) => (
        <Shown key={toast.text} toast={toast} notices={notices} />
      ))}
    </div>
  );
}
