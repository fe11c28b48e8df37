import { computed, type Signal, signal } from '@preact/signals';
import type { Verdict } from '../../../shared/bot/verdict';
import type { Diagram } from '../../../shared/fumen';
import { rulesOf } from '../../../shared/modes';
import { positionAt } from '../../../shared/modes/mode';
import { type Moment, sceneOf } from '../../../shared/replay/moments';
import type { Timeline } from '../../../shared/replay/timeline';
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
  /** Made on first use, since the viewer alone has no need of them. */
  private madeSubject?: Subject;
  private madeReview?: ReviewController;
  /** The faces that Esc goes back through, the shown one last. Neither is in it twice. */
  private readonly faces: Signal<readonly ReplayFace[]>;
  readonly face = computed(() => this.faces.value.at(-1) as ReplayFace);

  constructor(
    private readonly services: Services,
    private readonly recording: Recording,
    face: ReplayFace,
  ) {
    this.timeline = recording.timeline;
    this.projector = new Projector(services, recording.timeline);
    const rules = rulesOf(this.timeline.replay.setup.contest);
    const coming = (): Moment[] =>
      this.subject.moments.filter(({ lockedAt }) => lockedAt > this.projector.feed.game.time);
    this.copier = new Copier(services, rules.id === 'modern' && this.timeline.marks.length > 0, {
      position: () => [sceneOf(this.projector.feed.game).layout],
      ahead: () =>
        coming()
          .slice(0, 1 + rules.previews)
          .map(diagramOf),
      game: () => this.subject.moments.map(diagramOf),
    });
    this.faces = signal([face]);
    if (face === 'watch') this.projector.play();
  }

  private get subject(): Subject {
    this.madeSubject ??= subjectOf(this.timeline, this.recording.isOwn);
    return this.madeSubject;
  }

  get review(): ReviewController {
    this.madeReview ??= new ReviewController(this.services, this.subject, this.leave, (time) => {
      this.projector.seek(time);
      this.turnTo(['review', 'watch']);
    });
    return this.madeReview;
  }

  get verdicts(): readonly Verdict[] {
    return this.madeReview?.analysis.verdicts.value ?? UNGRADED;
  }

  show(): void {
    if (this.face.peek() === 'review') this.review.show();
  }

  hide(): void {
    this.projector.pause();
    this.madeReview?.hide();
  }

  close(): void {
    this.hide();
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
