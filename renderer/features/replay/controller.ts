import { computed, type Signal, signal } from '@preact/signals';
import type { Verdict } from '../../../shared/coach/verdict';
import type { Situation } from '../../../shared/engine/situation';
import { layoutFrom } from '../../../shared/engine/situation';
import type { Turn } from '../../../shared/engine/turn';
import { isDuel, viewAt } from '../../../shared/modes';
import { positionAt, type Seat } from '../../../shared/modes/mode';
import { practiceFrom } from '../../../shared/modes/practice';
import type { StackChart, Timeline } from '../../../shared/replay/timeline';
import { t } from '../../i18n';
import { subjectOf } from '../../services/grading';
import type { Controller } from '../../services/router';
import type { ReplayFace } from '../../services/routes';
import type { Services } from '../../services/services';
import { withProgress } from '../../services/slices';
import { Copier, pagesOf } from './copier';
import type { Recording } from './open';
import { Projector } from './projector';
import { ReviewController } from './review-controller';

const UNGRADED: readonly Verdict[] = [];

/** One recorded game, with two faces: the viewer and the review. Each keeps its place while the other is shown. */
export class ReplayController implements Controller {
  readonly timeline: Timeline;
  readonly projector: Projector;
  readonly copier: Copier;
  /** The person who is followed and reviewed. */
  readonly seat = signal<Seat>(0);
  readonly face: Signal<ReplayFace>;
  /** Whether Esc goes back to the other face, and not out of the replay. */
  private cameFromOtherFace = false;
  /** By seat, and made on first use, since the viewer alone has no need of them. */
  private readonly comingReviews: Promise<ReviewController>[] = [];
  private readonly reviews: ReviewController[] = [];
  private playsWhenShown: boolean;
  private isShown = false;

  readonly chart = computed((): StackChart => {
    const { marksBySeat, end, rounds } = this.timeline;
    return { marks: marksBySeat[this.seat.value], end, rounds };
  });

  /** To open on the review, wait for `prepareReview` before showing it. */
  constructor(
    private readonly services: Services,
    private readonly recording: Recording,
    face: ReplayFace,
    seat: Seat = 0,
  ) {
    this.timeline = recording.timeline;
    this.projector = new Projector(services, recording.timeline);
    this.seat.value = this.projector.seat = seat;
    const { rules } = this.situation;
    const turns = async (): Promise<readonly Turn[]> => (await this.prepareReview()).grading.record.turns;
    const isAhead = ({ time }: Turn): boolean => (time?.lockedAt ?? 0) > this.projector.feed.game.time;
    this.copier = new Copier(services, rules, {
      position: () => [layoutFrom(this.situation)],
      ahead: async () => pagesOf((await turns()).filter(isAhead).slice(0, 1 + rules.previews)),
      game: async () => pagesOf(await turns()),
    });
    this.face = signal(face);
    this.playsWhenShown = face === 'watch';
  }

  /** Only while the review is the face on show. */
  get review(): ReviewController {
    return this.reviews[this.seat.value] as ReviewController;
  }

  get verdicts(): readonly Verdict[] {
    return this.reviews[this.seat.value]?.grading.verdicts.value ?? UNGRADED;
  }

  /** Undefined unless two people played. */
  get switchSeat(): (() => Promise<void>) | undefined {
    if (!isDuel(this.timeline.replay.setup.contest)) return undefined;
    return async () => {
      const other = this.seat.peek() === 0 ? 1 : 0;
      await this.prepareReview(other);
      if (!this.isShown) return;
      for (const review of this.reviews) review?.hide();
      this.seat.value = this.projector.seat = other;
      this.projector.feed.changed();
      this.show();
    };
  }

  private get situation(): Situation {
    return viewAt(this.projector.feed.game, this.projector.seat);
  }

  prepareReview(seat = this.seat.peek()): Promise<ReviewController> {
    this.comingReviews[seat] ??= this.makeReview(seat);
    return this.comingReviews[seat];
  }

  show(): void {
    this.isShown = true;
    if (this.playsWhenShown) this.projector.play();
    this.playsWhenShown = false;
    if (this.face.peek() === 'review') this.review.show();
  }

  hide(): void {
    this.isShown = false;
    this.projector.pause();
    for (const review of this.reviews) review?.hide();
  }

  async openReview(): Promise<void> {
    await this.prepareReview();
    if (this.isShown) this.turnTo('review', true);
  }

  readonly leave = (): void => {
    if (this.cameFromOtherFace) this.turnTo(this.face.peek() === 'watch' ? 'review' : 'watch', false);
    else this.services.router.back();
  };

  playFromHere(): void {
    const { router, stores, games } = this.services;
    const { projector } = this;
    // Where the game is lost there is nothing to play, so the piece before stands in.
    while (positionAt(projector.feed.game, projector.seat).over && projector.feed.game.time > 0) projector.step(-1);
    const game = practiceFrom(this.situation, stores.settings.peek().choices.practiceGravity);
    games.announceEnding(game.contest);
    router.push({ name: 'practice', game, exit: 'replay' });
  }

  private async makeReview(seat: Seat): Promise<ReviewController> {
    const { services, timeline, recording } = this;
    const subject = await withProgress(services, t().review.preparing, subjectOf(timeline, recording.isOwn, seat));
    this.reviews[seat] = new ReviewController(services, subject, this.leave, (time) => {
      this.projector.seek(time);
      this.turnTo('watch', true);
    });
    return this.reviews[seat];
  }

  private turnTo(face: ReplayFace, canReturn: boolean): void {
    this.hide();
    this.face.value = face;
    this.cameFromOtherFace = canReturn;
    this.show();
  }
}
