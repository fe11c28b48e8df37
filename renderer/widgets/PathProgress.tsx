import type { VNode } from 'preact';
import { isDone, PATH } from '../../shared/train/path';
import { t } from '../i18n';
import { useStores } from '../services/context';
import { ProgressBar } from './ProgressBar';

/** How far along the path the player is. */
export function PathProgress(): VNode {
  const training = useStores().training.value;
  const done = PATH.filter((step) => isDone(training, step)).length;
  return (
    <span class="path-progress">
      <ProgressBar label={t().train.sections.lessons.name} done={done} total={PATH.length} />
      <small>{t().train.along(done, PATH.length)}</small>
    </span>
  );
}
