import type { VNode } from 'preact';
import type { Loss } from '../../../shared/bridge';
import { t } from '../../i18n';
import { contestName } from '../../i18n/names';
import { Button } from '../../widgets/controls';
import { menuHints } from '../../widgets/Hints';
import { Dialog } from '../../widgets/Menu';
import type { QuitController } from './quit-controller';

function wordsFor(loss: Loss): string {
  const { losses } = t().quit;
  return 'contest' in loss ? losses[loss.what](contestName(loss.contest)) : losses[loss.what];
}

export function Quit({ controller }: { controller: QuitController }): VNode {
  const { quit, causes } = t();
  const { losses, stay } = controller;
  const reasons = [...new Set(losses.map(({ cause }) => causes[cause] ?? cause))];
  return (
    <main>
      <h1 class="unseen">{quit.title}</h1>
      <Dialog title={quit.title} class="form quit" hints={menuHints(stay)}>
        <p>{quit.wouldLose}</p>
        <ul class="reasons">
          {[...new Set(losses.map(wordsFor))].map((words) => (
            <li key={words}>{words}</li>
          ))}
        </ul>
        <p class="help">{quit.because(reasons)}</p>
        <div class="row">
          <Button primary first onClick={() => controller.tryAgain()}>
            {quit.tryAgain}
          </Button>
          <Button onClick={stay}>{quit.stay}</Button>
          <Button danger onClick={() => controller.quitAnyway()}>
            {quit.anyway}
          </Button>
        </div>
      </Dialog>
    </main>
  );
}
