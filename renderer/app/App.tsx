import { Fragment, type VNode } from 'preact';
import { Home } from '../screens/Home';
import { screens } from './navigation';
import { announcement } from './notices';
import { Toasts } from './Toasts';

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
