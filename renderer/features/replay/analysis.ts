import { signal } from '@preact/signals';
import { goalOf } from '../../../shared/bot/situation';
import { isAtLeast, type Verdict } from '../../../shared/bot/verdict';
import { type Drill, situationOfDrill, withDrills } from '../../../shared/records/drills';
import { type Moment, watchMoments } from '../../../shared/replay/moments';
import type { Services } from '../../app/services';
import type { Recording } from './open';

const WORST_SHOWN = 5;
/** Losses beyond this count as equal. Otherwise the last, hopeless pieces of a lost game would fill the list. */
const RUINOUS_LOSS = 3;

/** The review of one game. It grades piece by piece, and can stop and go on. */
export class Analysis {
  readonly verdicts = signal<readonly Verdict[]>([]);
  readonly running = signal(false);
  private readonly picked = signal<number | null>(null);
  private found?: Moment[];
  private work?: AbortController;

  constructor(
    private readonly services: Services,
    private readonly recording: Recording,
  ) {}

  /** Found on first use, since the viewer alone has no need of them. */
  get moments(): readonly Moment[] {
    if (this.found) return this.found;
    const found: Moment[] = [];
    const { timeline } = this.recording;
    timeline.fromStart().playTo(
      timeline.end,
      watchMoments((moment) => found.push(moment)),
    );
    this.found = found;
    return found;
  }

  /** The piece that the player picked, and until then the worst. */
  get selected(): number {
    return this.picked.value ?? this.worst()[0] ?? 0;
  }

  select(index: number): void {
    this.picked.value = Math.min(this.moments.length - 1, Math.max(0, index));
  }

  /** The indexes of the pieces that lost most, worst first. Of equal losses the earlier leads, since it caused the rest. */
  worst(): number[] {
    const verdicts = this.verdicts.value;
    const faults = [...verdicts.entries()].filter(([, { grade }]) => isAtLeast(grade, 'inaccuracy'));
    return faults
      .sort(([, a], [, b]) => Math.min(b.loss, RUINOUS_LOSS) - Math.min(a.loss, RUINOUS_LOSS))
      .slice(0, WORST_SHOWN)
      .map(([index]) => index);
  }

  drillAt(index: number): Drill {
    const { scene, incoming } = this.moments[index] as Moment;
    const { id, setup } = this.recording.timeline.replay;
    return { id: `${id}#${index + 1}`, scene, goal: goalOf(setup.contest), incoming };
  }

  start(): void {
    if (this.running.peek() || this.verdicts.peek().length === this.moments.length) return;
    this.running.value = true;
    this.work = new AbortController();
    const { signal: untilStopped } = this.work;
    this.grade(untilStopped).catch(() => {
      if (untilStopped.aborted) return;
      this.stop();
      this.services.notices.coachFailed();
    });
  }

  stop(): void {
    this.work?.abort();
    this.running.value = false;
  }

  private async grade(untilStopped: AbortSignal): Promise<void> {
    const { coach, stores } = this.services;
    for (let index = this.verdicts.peek().length; index < this.moments.length; index++) {
      const { piece, spin } = (this.moments[index] as Moment).lock;
      const verdict = await coach.ask('review', [situationOfDrill(this.drillAt(index)), { piece, spin }], {
        priority: 'bulk',
        signal: untilStopped,
      });
      this.verdicts.value = [...this.verdicts.peek(), verdict];
    }
    // Only a whole review knows which mistakes were the worst.
    const mistakes = this.worst().filter((index) => isAtLeast(this.verdicts.peek()[index]?.grade ?? 'best', 'mistake'));
    const found = mistakes.map((index) => this.drillAt(index));
    if (this.recording.isOwn && found.length > 0) stores.changeDrills((drills) => withDrills(drills, found));
    this.stop();
  }
}
