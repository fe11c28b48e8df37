import { computed, type Signal, signal } from '@preact/signals';
import type { Verdict } from '../../../shared/bot/verdict';
import type { Diagram } from '../../../shared/fumen';
import { rulesOf, seatsOf } from '../../../shared/modes';
import { positionAt, type Seat } from '../../../shared/modes/mode';
import { type Moment, sceneOf, watchMoments } from '../../../shared/replay/moments';
import type { Course, Timeline } from '../../../shared/replay/timeline';
import type { Controller } from '../../app/router';
import type { ReplayFace } from '../../app/routes';
import type { Services } from '../../app/services';
import { inSlices } from '../../app/slices';
import { subjectOf } from '../../coach/analysis';
import { practiceOf } from '../../game/practice-order';
import { t } from '../../i18n';
import { Copier } from './copier';
import type { Recording } from './open';
import { Projector } from './projector';
import { ReviewController } from './review-controller';

const diagramOf = ({ scene, lock }: Moment): Diagram => ({ ...scene.layout, piece: lock.piece });
const UNGRADED: readonly Verdict[] = [];
/** A wait that is longer than this is explained. */
const SILENT_MS = 500;

/** One recorded game, with two faces: the viewer and the review. Each keeps its place while the other is shown. */
export class ReplayController implements Controller {
  readonly timeline: Timeline;
  readonly projector: Projector;
  readonly copier: Copier;
  /** The person who is followed and reviewed. */
  readonly seat = signal<Seat>(0);
  private readonly isVerified = signal(false);
  /** By seat, and made on first use, since the viewer alone has no need of them. */
  private readonly comingReviews: Promise<ReviewController | null>[] = [];
  private readonly reviews: ReviewController[] = [];
  private readonly untilClosed = new AbortController();
  private playsWhenShown: boolean;
  private isShown = false;
  /** The faces that Esc goes back through, the shown one last. Neither is in it twice. */
  private readonly faces: Signal<readonly ReplayFace[]>;
  readonly face = computed(() => this.faces.value.at(-1) as ReplayFace);

  /** The marks of the seat that is followed. There are none until the replay is verified. */
  readonly course = computed((): Course => {
    const { marksBySeat, end, rounds } = this.timeline;
    return { marks: this.isVerified.value ? marksBySeat[this.seat.value] : [], end, rounds };
  });

  /** To open on the review, wait for `arriveOnReview` before showing it. */
  constructor(
    private readonly services: Services,
    private readonly recording: Recording,
    face: ReplayFace,
    seat: Seat = 0,
  ) {
    this.timeline = recording.timeline;
    this.projector = new Projector(services, recording.timeline);
    this.seat.value = this.projector.seat = seat;
    const rules = rulesOf(this.timeline.replay.setup.contest);
    this.copier = new Copier(services, rules.id === 'modern' && this.timeline.replay.result.pieces > 0, {
      position: () => [sceneOf(this.projector.feed.game, this.seat.peek()).layout],
      ahead: () => this.comingMoments(1 + rules.previews).map(diagramOf),
      game: async () => (await this.prepareReview())?.analysis.subject.moments.map(diagramOf) ?? [],
    });
    this.faces = signal([face]);
    this.playsWhenShown = face === 'watch';
    void recording.verified.then((isTrue) => {
      this.isVerified.value = isTrue;
    });
  }

  /** Only while the review is the face on show. */
  get review(): ReviewController {
    return this.reviews[this.seat.value] as ReviewController;
  }

  get verdicts(): readonly Verdict[] {
    return this.reviews[this.seat.value]?.analysis.verdicts.value ?? UNGRADED;
  }

  /** Undefined unless two people played. */
  get switchSeat(): (() => Promise<void>) | undefined {
    if (seatsOf(this.timeline.replay.setup.contest, 'person').length < 2) return undefined;
    return async () => {
      const other = this.seat.peek() === 0 ? 1 : 0;
      if (!(await this.prepareReview(other)) || !this.isShown) return;
      for (const review of this.reviews) review?.hide();
      this.seat.value = this.projector.seat = other;
      this.projector.feed.changed();
      this.show();
    };
  }

  /** Null if the replay is not true, or was closed meanwhile. */
  prepareReview(seat = this.seat.peek()): Promise<ReviewController | null> {
    this.comingReviews[seat] ??= this.makeReview(seat);
    return this.comingReviews[seat];
  }

  /** False if the replay is not true. A long game waits in the viewer, where Esc works, until its review is ready. */
  async arriveOnReview(): Promise<boolean> {
    const coming = this.prepareReview();
    const late = new Promise<'late'>((resolve) => this.services.clock.after(SILENT_MS, () => resolve('late')));
    const first = await Promise.race([coming, late]);
    if (first !== 'late') return first !== null;
    this.faces.value = ['watch'];
    void coming.then((review) => review && this.isShown && this.turnTo(['review']));
    return true;
  }

  show(): void {
    this.isShown = true;
    void this.recording.verified.then((isTrue) => !isTrue && this.isShown && this.services.router.back());
    if (this.playsWhenShown) this.projector.play();
    this.playsWhenShown = false;
    if (this.face.peek() === 'review') this.review.show();
  }

  hide(): void {
    this.isShown = false;
    this.projector.pause();
    for (const review of this.reviews) review?.hide();
  }

  close(): void {
    this.hide();
    this.untilClosed.abort();
    this.recording.close?.();
  }

  async openReview(): Promise<void> {
    if ((await this.prepareReview()) && this.isShown) this.turnTo(['watch', 'review']);
  }

  readonly leave = (): void => {
    const faces = this.faces.peek();
    if (faces.length > 1) this.turnTo(faces.slice(0, -1));
    else this.services.router.back();
  };

  playFromHere(): void {
    const { router, stores, keeper } = this.services;
    const { projector } = this;
    // Where the game is lost there is nothing to play, so the piece before stands in.
    while (positionAt(projector.feed.game, projector.seat).over && projector.feed.game.time > 0) projector.step(-1);
    const scene = sceneOf(projector.feed.game, projector.seat);
    const game = practiceOf(scene, stores.settings.peek().choices.practiceGravity);
    keeper.announceEnding(game.contest);
    router.push({ name: 'practice', game, exit: 'replay' });
  }

  private comingMoments(count: number): Moment[] {
    const { timeline } = this;
    const [seat, { time }] = [this.seat.peek(), this.projector.feed.game];
    const last = timeline.marksBySeat[seat]
      .filter((mark) => mark.time > time)
      .slice(0, count)
      .at(-1);
    // From before the last lock, so that the piece in play is seen to begin.
    const playback = timeline.seek(timeline.step(time + 1, -1, seat) - 1);
    const moments: Moment[] = [];
    playback.playTo(
      last?.time ?? time,
      watchMoments((moment) => moments.push(moment), sceneOf(playback.game, seat), seat),
    );
    return moments.filter(({ lockedAt }) => lockedAt > time).slice(0, count);
  }

  private async makeReview(seat: Seat): Promise<ReviewController | null> {
    const { clock, notices } = this.services;
    const { signal: untilClosed } = this.untilClosed;
    const cancelNotice = clock.after(SILENT_MS, () => notices.tell(t().review.longGame));
    try {
      if (!(await this.recording.verified)) return null;
      const subject = await inSlices(clock, subjectOf(this.timeline, await this.recording.isOwn, seat), untilClosed);
      this.reviews[seat] = new ReviewController(this.services, subject, this.leave, (time) => {
        this.projector.seek(time);
        this.turnTo(['review', 'watch']);
      });
      return this.reviews[seat];
    } catch (error) {
      if (untilClosed.aborted) return null;
      throw error;
    } finally {
      cancelNotice();
    }
  }

  private turnTo(faces: readonly ReplayFace[]): void {
    this.hide();
    this.faces.value = faces;
    this.show();
  }
}
