import type { VNode } from 'preact';
import type { Timeline } from '../../../shared/replay/timeline';
import type { Purpose } from '../../app/open-replay';
import { Review } from './Review';
import { Viewer } from './Viewer';

export { Timeline } from '../../../shared/replay/timeline';
export { History } from './History';

export function ReplayScreen({
  purpose,
  timeline,
  file,
}: {
  purpose: Purpose;
  timeline: Timeline;
  file: string;
}): VNode {
  return purpose === 'watch' ? <Viewer timeline={timeline} file={file} /> : <Review timeline={timeline} file={file} />;
}
