import { signal } from '@preact/signals';
import { goalOf, situationOf } from '../../../shared/bot/situation';
import { isAtLeast, type Verdict } from '../../../shared/bot/verdict';
import { type Drill, withDrills } from '../../../shared/records/drills';
import { type Moment, watchMoments } from '../../../shared/replay/moments';
import { Playback } from '../../../shared/replay/playback';
import type { Timeline } from '../../../shared/replay/timeline';
import { RULESETS } from '../../../shared/rules';
import { tell } from '../../app/notices';
import { changeDrills } from '../../app/state';
import { ask } from '../../coach/client';
import { t } from '../../i18n';

const WORST_SHOWN = 5;
/** Losses beyond this count as equal. Otherwise the last, hopeless pieces of a lost game would fill the list. */
const RUINOUS_LOSS = 3;

/** The review of one game. It grades piece by piece, and can stop and go on. */
export class Analysis {
  readonly moments: Moment[] = [];
  readonly verdicts = signal<readonly Verdict[]>([]);
  readonly running = signal(false);
  /** The piece that the player picked; until then the worst is shown. */
  readonly picked = signal<number | null>(null);
  private working = false;

  constructor(
    private readonly timeline: Timeline,
    /** Only the player's own mistakes become drills. */
    private readonly isOwn: boolean,
  ) {
    Playback.fromStart(timeline.replay.setup, timeline.entries).playTo(
      timeline.end,
      watchMoments((moment) => this.moments.push(moment)),
    );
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
    const { id, setup } = this.timeline.replay;
    return { id: `${id}#${index + 1}`, scene, goal: goalOf(setup.contest), incoming };
  }

  start(): void {
    if (this.verdicts.value.length === this.moments.length) return;
    this.running.value = true;
    if (!this.working) void this.work();
  }

  stop(): void {
    if (!this.running.value) return;
    this.running.value = false;
    const mistakes = this.worst().filter((index) => isAtLeast(this.verdicts.value[index]?.grade ?? 'best', 'mistake'));
    if (this.isOwn && mistakes.length > 0)
      changeDrills((drills) =>
        withDrills(
          drills,
          mistakes.map((index) => this.drillAt(index)),
        ),
      );
  }

  private async work(): Promise<void> {
    this.working = true;
    try {
      for (let index = this.verdicts.value.length; this.running.value && index < this.moments.length; index++) {
        const { scene, goal, incoming } = this.drillAt(index);
        const { piece, spin } = (this.moments[index] as Moment).lock;
        const verdict = await ask('review', situationOf(RULESETS[scene.rules], goal, scene.layout, incoming), {
          piece,
          spin,
        });
        this.verdicts.value = [...this.verdicts.value, verdict];
      }
    } catch {
      tell(t().notices.botFailed, true);
    }
    this.working = false;
    this.stop();
  }
}

const analyses = new WeakMap<Timeline, Analysis>();
const NONE: readonly Verdict[] = [];

export function analysisOf(timeline: Timeline, isOwn: boolean): Analysis {
  const analysis = analyses.get(timeline) ?? new Analysis(timeline, isOwn);
  analyses.set(timeline, analysis);
  return analysis;
}

export function verdictsSoFar(timeline: Timeline): readonly Verdict[] {
  return analyses.get(timeline)?.verdicts.value ?? NONE;
}
