import { computed, type Signal, signal } from '@preact/signals';
import type { Verdict } from '../../../shared/bot/verdict';
import type { Diagram } from '../../../shared/fumen';
import { rulesOf, seatsOf } from '../../../shared/modes';
import { positionAt, type Seat } from '../../../shared/modes/mode';
import { type Moment, sceneOf } from '../../../shared/replay/moments';
import type { Course, Timeline } from '../../../shared/replay/timeline';
import type { Controller } from '../../app/router';
import type { ReplayFace } from '../../app/routes';
import type { Services } from '../../app/services';
import { type Subject, subjectOf } from '../../coach/analysis';
import { practiceOf } from '../../game/practice-order';
import { Copier } from './copier';
import type { Recording } from './open';
import { Projector } from './projector';
import { ReviewController } from './review-controller';

const diagramOf = ({ scene, lock }: Moment): Diagram => ({ ...scene.layout, piece: lock.piece });
const UNGRADED: readonly Verdict[] = [];

/** One recorded game, with two faces: the viewer and the review. Each keeps its place while the other is shown. */
export class ReplayController implements Controller {
  readonly timeline: Timeline;
  readonly projector: Projector;
  readonly copier: Copier;
  /** By seat, and made on first use, since the viewer alone has no need of them. */
  private readonly subjects: Subject[] = [];
  private readonly reviews: ReviewController[] = [];
  private readonly courses: Course[] = [];
  private playsWhenShown: boolean;
  /** The person who is followed and reviewed. */
  readonly seat = signal<Seat>(0);
  /** The faces that Esc goes back through, the shown one last. Neither is in it twice. */
  private readonly faces: Signal<readonly ReplayFace[]>;
  readonly face = computed(() => this.faces.value.at(-1) as ReplayFace);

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
    const coming = (): Moment[] =>
      this.subject.moments.filter(({ lockedAt }) => lockedAt > this.projector.feed.game.time);
    this.copier = new Copier(services, rules.id === 'modern' && this.timeline.marks.length > 0, {
      position: () => [sceneOf(this.projector.feed.game, this.seat.peek()).layout],
      ahead: () =>
        coming()
          .slice(0, 1 + rules.previews)
          .map(diagramOf),
      game: () => this.subject.moments.map(diagramOf),
    });
    this.faces = signal([face]);
    this.playsWhenShown = face === 'watch';
  }

  /** The marks of the seat that is followed. */
  get course(): Course {
    const { marksBySeat, end, rounds } = this.timeline;
    this.courses[this.seat.value] ??= { marks: marksBySeat[this.seat.value], end, rounds };
    return this.courses[this.seat.value] as Course;
  }

  private get subject(): Subject {
    const seat = this.seat.value;
    this.subjects[seat] ??= subjectOf(this.timeline, this.recording.isOwn, seat);
    return this.subjects[seat];
  }

  get review(): ReviewController {
    const seat = this.seat.value;
    this.reviews[seat] ??= new ReviewController(this.services, this.subject, this.leave, (time) => {
      this.projector.seek(time);
      this.turnTo(['review', 'watch']);
    });
    return this.reviews[seat];
  }

  get verdicts(): readonly Verdict[] {
    return this.reviews[this.seat.value]?.analysis.verdicts.value ?? UNGRADED;
  }

  show(): void {
    if (this.playsWhenShown) this.projector.play();
    this.playsWhenShown = false;
    if (this.face.peek() === 'review') this.review.show();
  }

  hide(): void {
    this.projector.pause();
    for (const review of this.reviews) review?.hide();
  }

  close(): void {
    this.hide();
  }

  /** Undefined unless two people played. */
  get switchSeat(): (() => void) | undefined {
    if (seatsOf(this.timeline.replay.setup.contest, 'person').length < 2) return undefined;
    return () => {
      for (const review of this.reviews) review?.hide();
      this.seat.value = this.projector.seat = this.seat.peek() === 0 ? 1 : 0;
      this.projector.feed.changed();
      this.show();
    };
  }

  openReview(): void {
    this.turnTo(['watch', 'review']);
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

  private turnTo(faces: readonly ReplayFace[]): void {
    this.hide();
    this.faces.value = faces;
    this.show();
  }
}
