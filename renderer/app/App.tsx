import { Fragment, type VNode } from 'preact';
import { t } from '../i18n';
import { Home } from '../screens/Home';
import { screens } from './navigation';
import { announcement, dismiss, toasts } from './notices';

/** More than this wait their turn. */
const TOASTS_SHOWN = 3;

function Toasts(): VNode {
  return (
    <div class="toasts" role="alert">
      {toasts.value.slice(-TOASTS_SHOWN).map((toast) => (
        <div key={toast.text} class={toast.isProblem ? 'toast problem' : 'toast'}>
          <p>{toast.text}</p>
          <button type="button" tabIndex={-1} aria-label={t().common.dismiss} onClick={() => dismiss(toast)}>
            ×
          </button>
        </div>
      ))}
    </div>
  );
}

export function App(): VNode {
  const top = screens.value.at(-1);
  return (
    <>
      {top ? <Fragment key={top.key}>{top.view}</Fragment> : <Home />}
      <Toasts />
      <div class="unseen" role="status">
        {announcement}
      </div>
    </>
  );
}
