import type { VNode } from 'preact';
import type { ScreenOpener } from '../../services/services';
import { ReplayController } from './controller';
import { openFumen, openRecording } from './open';
import { Review } from './Review';
import { ReviewController } from './review-controller';
import { Viewer } from './Viewer';

function Replay({ controller }: { controller: ReplayController }): VNode {
  return controller.face.value === 'watch' ? (
    <Viewer controller={controller} />
  ) : (
    <Review key={controller.seat.value} controller={controller.review} seating={controller} />
  );
}

export const openReplay: ScreenOpener<'replay'> = async ({ source, face, seat }, services) => {
  const recording = await openRecording(services, source);
  if (!recording) return null;
  const controller = new ReplayController(services, recording, face, seat);
  if (face === 'review') await controller.prepareReview();
  return { controller, view: <Replay controller={controller} /> };
};

export const openFumenReview: ScreenOpener<'fumenReview'> = async ({ text }, services) => {
  const subject = await openFumen(services, text);
  if (!subject) return null;
  const controller = new ReviewController(services, subject, services.router.back);
  return { controller, view: <Review controller={controller} /> };
};
