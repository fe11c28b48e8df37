import { Fragment, type VNode } from 'preact';
import { StoresContext } from '../services/context';
import type { Services } from '../services/services';
import { Toasts } from './Toasts';

export function App({ services: { router, stores, notices, takeBacks } }: { services: Services }): VNode {
  const top = router.top.value;
  return (
    <StoresContext.Provider value={stores}>
      <Fragment key={top?.key}>{top?.view}</Fragment>
      <Toasts notices={notices} takeBacks={takeBacks} />
      <div class="unseen" role="status">
        {notices.announcement}
      </div>
    </StoresContext.Provider>
  );
}
