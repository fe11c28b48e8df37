import { computed, type Signal, signal } from '@preact/signals';
import { spanOf } from '../../../shared/coach/game-record';
import { faultsOnly } from '../../../shared/coach/report/faults';
import type { Verdict } from '../../../shared/coach/verdict';
import type { Situation } from '../../../shared/engine/situation';
import { layoutFrom } from '../../../shared/engine/situation';
import type { Rounds, Turn } from '../../../shared/engine/turn';
import { ownPlayer } from '../../../shared/import/identity';
import { goalOf } from '../../../shared/modes';
import { positionAt, type Seat } from '../../../shared/modes/mode';
import type { Reel, StackChart } from '../../../shared/replay/reel';
import { Copier, pagesOf } from '../../game/copier';
import { Projector } from '../../game/projector';
import { t } from '../../i18n';
import { roundTitle } from '../../i18n/names';
import { openBoard } from '../../services/board';
import { IdentityQuestion } from '../../services/identity';
import type { Recording } from '../../services/recordings';
import type { Controller } from '../../services/router';
import type { HelpTopic, ReplayFace } from '../../services/routes';
import type { Services } from '../../services/services';
import { withProgress } from '../../services/slices';
import { canRematch } from '../../services/subject';
import { ReviewController } from './review-controller';

const UNGRADED: readonly Verdict[] = [];

const lockedBy = (turns: readonly Turn[] | undefined, now: number): number =>
  turns?.filter(({ time }) => (time?.lockedAt ?? 0) <= now).length ?? 0;

/** One recorded game, with two faces: the viewer and the review. Each keeps its place while the other is shown. */
export class ReplayController implements Controller {
  /** Only for a recording that has something to watch. */
  readonly projector!: Projector;
  readonly copier!: Copier;
  readonly identity: IdentityQuestion;
  /** The reel in the viewer: a round of an import. */
  readonly reel = signal(0);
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
    const { marksBySeat, end, rounds } = this.recording.reels[this.reel.value] as Reel;
    return { marks: marksBySeat[this.seat.value] ?? [], start: 0, end, rounds };
  });

  /** To open on the review, wait for `prepareReview` before showing it. */
  constructor(
    private readonly services: Services,
    readonly recording: Recording,
    face: ReplayFace,
    seat?: Seat,
  ) {
    const [first] = recording.reels;
    this.seat.value = seat ?? this.ownSeat;
    this.face = signal(first ? face : 'review');
    this.playsWhenShown = this.face.peek() === 'watch';
    this.identity = new IdentityQuestion(services, (wasAnswered) => {
      for (const review of this.reviews) review?.grading.scheduleMistakes();
      void this.follow(wasAnswered ? this.ownSeat : this.seat.peek());
    });
    if (recording.imported) this.identity.askOnce([recording.imported.facts]);
    if (!first) return;
    this.projector = new Projector(services, first, this.seat);
    const { rules } = positionAt(this.projector.feed.game, 0);
    const rounds = async (): Promise<Rounds> => (await this.prepareReview()).grading.record.rounds;
    const turns = async (): Promise<readonly Turn[]> =>
      recording.imported ? ((await rounds())[this.reel.peek()] ?? []) : (await rounds()).flat();
    const isAhead = ({ time }: Turn): boolean => (time?.lockedAt ?? 0) > this.projector.feed.game.time;
    this.copier = new Copier(
      services,
      { rules, goal: recording.imported ? 'attack' : goalOf(this.projector.feed.game.setup.contest) },
      {
        position: () => (this.isReproduced ? [layoutFrom(this.situation)] : []),
        ahead: async () => pagesOf((await turns()).filter(isAhead).slice(0, 1 + rules.previews)),
        game: async () => pagesOf(await turns()),
      },
    );
  }

  /** Only while the review is the face on show. */
  get review(): ReviewController {
    return this.reviews[this.seat.value] as ReviewController;
  }

  /** The listed faults of the pieces on the reel, as far as they are graded. */
  readonly faults = computed((): readonly (Verdict | undefined)[] => {
    // A review is made when its face is first shown.
    void this.face.value;
    const grading = this.reviews[this.seat.value]?.grading;
    if (!grading) return UNGRADED;
    const { record, verdicts } = grading;
    const faults = record.rounds.map((turns, round) =>
      faultsOnly(turns, verdicts.value.slice(...spanOf(record, round))),
    );
    return this.recording.imported ? (faults[this.reel.value] ?? UNGRADED) : faults.flat();
  });

  /** Undefined unless two people played. */
  get switchSeat(): (() => Promise<void>) | undefined {
    return this.recording.people().length > 1 ? () => this.follow(this.seat.peek() === 0 ? 1 : 0) : undefined;
  }

  /** Whether the followed player's round can be shown. */
  get isReproduced(): boolean {
    return this.recording.imported?.rounds[this.reel.value]?.turns[this.seat.value] !== null;
  }

  /** Whether the followed player lost the round on screen. */
  get isLost(): boolean {
    return this.isReproduced && this.recording.winnerOf(this.round) === 1 - this.seat.value;
  }

  private get ownSeat(): Seat {
    const { imported } = this.recording;
    return imported && ownPlayer(this.services.stores.settings.peek().identity, imported.facts) === 1 ? 1 : 0;
  }

  private get round(): number {
    const { reels, imported } = this.recording;
    const { time } = this.projector.feed.game;
    return imported ? this.reel.value : (reels[0]?.rounds.filter((at) => at <= time).length ?? 0);
  }

  private get situation(): Situation {
    return this.recording.situationIn(this.projector.feed.game, this.seat.peek(), this.reel.peek());
  }

  /** The answer can be changed at any time. */
  askWhoIsYou(): void {
    this.projector.pause();
    this.identity.names.value = this.recording.people();
  }

  helpTopic(): HelpTopic {
    return this.face.peek() === 'review' ? 'review' : 'replay';
  }

  showReel(index: number): void {
    this.reel.value = index;
    this.projector.load(this.recording.reels[index] as Reel);
  }

  prepareReview(seat = this.seat.peek()): Promise<ReviewController> {
    this.comingReviews[seat] ??= this.makeReview(seat);
    return this.comingReviews[seat];
  }

  show(): void {
    this.isShown = true;
    if (this.identity.isAsking) return;
    if (this.playsWhenShown) this.projector.play();
    this.playsWhenShown = false;
    if (this.face.peek() === 'review') this.review.show();
  }

  hide(): void {
    this.isShown = false;
    this.projector?.pause();
    for (const review of this.reviews) review?.hide();
  }

  async openReview(): Promise<void> {
    const review = await this.prepareReview();
    review.showRound(this.round);
    if (this.isShown) this.turnTo('review', true);
  }

  readonly leave = (): void => {
    if (this.cameFromOtherFace) this.turnTo(this.face.peek() === 'watch' ? 'review' : 'watch', false);
    else this.services.router.back();
  };

  async playFromHere(): Promise<void> {
    const { projector } = this;
    if (!this.isReproduced) return;
    projector.pause();
    // Where the game is lost there is nothing to play, so the piece before stands in.
    while (positionAt(projector.feed.game, this.seat.peek()).over && projector.feed.game.time > 0) projector.step(-1);
    const [{ situation, round }, { time: now }] = [this, projector.feed.game];
    const review = await this.prepareReview();
    const { rounds } = review.grading.record;
    const tree = this.recording.treeAt?.(now) ?? (await review.treeOf(round, lockedBy(rounds[round], now), situation));
    const title = roundTitle(this.recording.title(), round, rounds.length);
    const gravity = this.services.stores.settings.peek().choices.practiceGravity;
    if (this.isShown) openBoard(this.services, situation, { tree, title, exit: 'replay', gravity });
  }

  /** From the piece on screen. At the end of the round, from a little before it went wrong. */
  async rematch(): Promise<void> {
    const [{ round }, { time: now }] = [this, this.projector.feed.game];
    this.projector.pause();
    const { subject, record } = (await this.prepareReview()).grading;
    const from = lockedBy(record.rounds[round], now);
    if (!this.isShown || !canRematch(subject, round)) return;
    const source = { subject, round, from: record.rounds[round]?.[from] && from };
    this.services.router.push({ name: 'rematch', source, exit: 'replay' });
  }

  private async follow(seat: Seat): Promise<void> {
    const shown = this.face.peek() === 'review' ? this.review : undefined;
    if (shown) {
      const review = await this.prepareReview(seat);
      review.showRound(shown.round.peek());
      review.showsDetails.value = shown.showsDetails.peek();
    }
    if (!this.isShown) return;
    for (const review of this.reviews) review?.hide();
    this.seat.value = seat;
    this.projector?.feed.changed();
    this.show();
  }

  private async makeReview(seat: Seat): Promise<ReviewController> {
    const { services, recording } = this;
    const subject = await withProgress(services, t().review.preparing, recording.subjectOf(seat));
    const watch = (round: number, time: number): void => {
      if (recording.imported) this.showReel(round);
      this.projector.seek(time);
      this.turnTo('watch', true);
    };
    this.reviews[seat] = new ReviewController(
      services,
      subject,
      this.leave,
      recording.reels.length > 0 ? watch : undefined,
    );
    return this.reviews[seat];
  }

  private turnTo(face: ReplayFace, canReturn: boolean): void {
    this.hide();
    this.face.value = face;
    this.cameFromOtherFace = canReturn;
    this.show();
  }
}
