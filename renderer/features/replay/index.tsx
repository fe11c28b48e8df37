import type { VNode } from 'preact';
import type { ScreenOpener } from '../../services/services';
import { WhoIsYou } from '../../widgets/WhoIsYou';
import { ReplayController } from './controller';
import { openRecording } from './open';
import { Review } from './Review';
import { Viewer } from './Viewer';

function Replay({ controller }: { controller: ReplayController }): VNode {
  return (
    <>
      {controller.face.value === 'watch' ? (
        <Viewer controller={controller} />
      ) : (
        <Review key={controller.seat.value} controller={controller.review} seating={controller} />
      )}
      <WhoIsYou question={controller.identity} />
    </>
  );
}

export const openReplay: ScreenOpener<'replay'> = async ({ source, face, seat, round = 0 }, services) => {
  const recording = await openRecording(services, source);
  if (!recording) return null;
  const controller = new ReplayController(services, recording, face, seat);
  if (controller.face.peek() === 'review') (await controller.prepareReview()).showRound(round);
  else if (recording.imported) services.workers.prepare();
  return { controller, view: <Replay controller={controller} /> };
};
