import { computed, type Signal, signal } from '@preact/signals';
import { positionAt } from '../../../shared/modes/mode';
import { sceneOf } from '../../../shared/replay/moments';
import type { Timeline } from '../../../shared/replay/timeline';
import type { Controller } from '../../app/router';
import type { ReplayFace } from '../../app/routes';
import type { Services } from '../../app/services';
import { practiceOf } from '../../game/practice-order';
import { Analysis } from './analysis';
import type { Recording } from './open';
import { Projector } from './projector';

/** One recorded game, with two faces: the viewer and the review. Each keeps its place while the other is shown. */
export class ReplayController implements Controller {
  readonly timeline: Timeline;
  readonly projector: Projector;
  readonly analysis: Analysis;
  /** The faces that Esc goes back through, the shown one last. Neither is in it twice. */
  private readonly faces: Signal<readonly ReplayFace[]>;
  readonly face = computed(() => this.faces.value.at(-1) as ReplayFace);

  constructor(
    private readonly services: Services,
    recording: Recording,
    face: ReplayFace,
  ) {
    this.timeline = recording.timeline;
    this.projector = new Projector(services, recording.timeline);
    this.analysis = new Analysis(services, recording);
    this.faces = signal([face]);
    if (face === 'watch') this.projector.play();
  }

  show(): void {
    if (this.face.peek() === 'review') this.analysis.start();
  }

  hide(): void {
    this.projector.pause();
    this.analysis.stop();
  }

  close(): void {
    this.hide();
  }

  review(): void {
    this.turnTo(['watch', 'review']);
  }

  /** Shows the piece that the review has selected, as it began. */
  watch(): void {
    this.projector.seek(this.analysis.moments[this.analysis.selected]?.beganAt ?? 0);
    this.turnTo(['review', 'watch']);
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

  tryAgain(index = this.analysis.selected): void {
    if (!this.analysis.moments[index]) return;
    this.analysis.select(index);
    this.services.router.push({ name: 'exercise', drill: this.analysis.drillAt(index), exit: 'review' });
  }

  private turnTo(faces: readonly ReplayFace[]): void {
    this.hide();
    this.faces.value = faces;
    this.show();
  }
}
