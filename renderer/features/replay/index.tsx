import type { VNode } from 'preact';
import type { Opener } from '../../app/services';
import { ReplayController } from './controller';
import { openRecording } from './open';
import { Review } from './Review';
import { Viewer } from './Viewer';

function Replay({ controller }: { controller: ReplayController }): VNode {
  return controller.face.value === 'watch' ? <Viewer controller={controller} /> : <Review controller={controller} />;
}

export const openReplay: Opener<'replay'> = async ({ source, face }, services) => {
  const recording = await openRecording(services, source);
  if (!recording) return null;
  const controller = new ReplayController(services, recording, face);
  return { controller, view: <Replay controller={controller} /> };
};
