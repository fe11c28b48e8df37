import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { t } from '../i18n';
import { useStores } from '../services/context';
import type { Notices, Toast } from '../services/notices';
import { TOASTS_SHOWN } from '../services/notices';
import type { Offer, TakeBacks } from '../services/take-backs';
import { FOR_MOUSE, Key, MENU_KEYS } from '../widgets/Hints';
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

function Offered({ offer: { deed, what }, takeBacks }: { offer: Offer; takeBacks: TakeBacks }): VNode {
  const { takeBack, actions, common } = t();
  return (
    <div class="toast offer">
      <p>{takeBack[deed](what)}</p>
      <button type="button" {...FOR_MOUSE} aria-label={common.dismiss} onClick={takeBacks.hide}>
        ×
      </button>
      <button type="button" class="action" {...FOR_MOUSE} onClick={takeBacks.takeBack}>
        {actions.undo}
        <span aria-hidden="true">
          <Key controls={useStores().shownKeys.value.play.undo} />
        </span>
      </button>
    </div>
  );
}

export function Toasts({ notices, takeBacks }: { notices: Notices; takeBacks: TakeBacks }): VNode {
  const offer = takeBacks.shown.value;
  const progress = notices.progress.value;
  return (
    <div class="toasts" role="alert">
      {progress && (
        <div class="toast waiting">
          <p>{progress.label}</p>
          <ProgressBar label={progress.label} done={progress.share} total={1} />
          {progress.cancel && (
            <button type="button" class="action" {...FOR_MOUSE} onClick={progress.cancel}>
              {t().common.cancel}
              <span aria-hidden="true">
                <Key controls={MENU_KEYS.back.flat()} />
              </span>
            </button>
          )}
        </div>
      )}
      {offer && <Offered offer={offer} takeBacks={takeBacks} />}
      {notices.toasts.value.slice(0, TOASTS_SHOWN).map((toast) => (
        <Shown key={toast.text} toast={toast} notices={notices} />
      ))}
    </div>
  );
}
