import { computed, effect, type ReadonlySignal, signal } from '@preact/signals';
import type { Candidate } from '../../../../shared/coach';
import { questionOn, situationAt } from '../../../../shared/coach/context';
import { labelOf, type Verdict } from '../../../../shared/coach/verdict';
import { playLineUnder, type Step } from '../../../../shared/engine/play';
import type { Position } from '../../../../shared/engine/position';
import { along, lineOf, type Tree, type TreeNode } from '../../../../shared/modes/tree';
import type { Circumstances } from '../../../../shared/modes/tree-turns';
import type { Services } from '../../../services/services';
import type { Asking } from '../../../services/workers/pool';

/** The moves that are graded on either side of the one on the board. */
const LISTED_AROUND = 10;

export interface CoachLine extends Candidate {
  readonly steps: readonly Step[];
}

/** Gives the three best lines from the position on the board, and grades the moves around it. All of it runs on workers. */
export class LiveCoach {
  /** Null until they have come. */
  readonly lines = signal<readonly CoachLine[] | null>(null);
  /** Counts the grades, so that whoever reads one is told of the next. */
  private readonly news = signal(0);
  /** By the position that the move led to, with how many moves were known to follow it. */
  private readonly verdicts = new WeakMap<Position, { verdict: Verdict; following: number }>();
  readonly close: () => void;

  constructor(
    private readonly services: Services,
    private readonly tree: ReadonlySignal<Tree>,
    isOn: ReadonlySignal<boolean>,
    private readonly circumstances: () => Circumstances,
  ) {
    const start = computed(() => tree.value.node.start);
    this.close = effect(() => {
      const stale = new AbortController();
      if (start.value && isOn.value) void this.look(stale.signal);
      return () => {
        stale.abort();
        this.lines.value = null;
      };
    });
  }

  verdictOn({ start }: TreeNode): Verdict | undefined {
    void this.news.value;
    return this.verdicts.get(start)?.verdict;
  }

  /** The coach's own, or else the one that came with the move. */
  readonly gradeOf = (node: TreeNode): string | undefined => {
    const verdict = this.verdictOn(node);
    return verdict ? labelOf(verdict) : node.grade;
  };

  /** As Review would, with what the line goes on to. So a set-up's pieces are cleared once it has paid. */
  async grade(tree: Tree, asking?: Asking): Promise<void> {
    const { played, start } = tree.node;
    if (!played) return;
    const question = questionOn(tree, this.circumstances());
    const [known, following] = [this.verdicts.get(start), question[2].continuation.length];
    if (known && (known.following >= following || known.verdict.reasons.length === 0)) return;
    this.verdicts.set(start, { verdict: await this.services.workers.ask('review', question, asking), following });
    this.news.value++;
  }

  private async look(untilStale: AbortSignal): Promise<void> {
    // The key's own picture goes first.
    await Promise.resolve();
    const tree = this.tree.peek();
    const situation = situationAt(tree, this.circumstances());
    const asking = { signal: untilStale };
    const findLines = async (): Promise<void> => {
      const found = tree.node.start.over ? [] : await this.services.workers.ask('candidates', [situation], asking);
      untilStale.throwIfAborted();
      this.lines.value = found.map((line) => ({
        ...line,
        steps: playLineUnder(tree.origin?.barrage, situation, line.placements),
      }));
    };
    try {
      await Promise.all([findLines(), this.grade(tree, asking)]);
      const nearest = lineOf(tree, LISTED_AROUND, LISTED_AROUND).sort(
        (a, b) => Math.abs(a.depth - tree.depth) - Math.abs(b.depth - tree.depth),
      );
      for (const other of nearest)
        await this.grade(along(tree, other.depth - tree.depth), { ...asking, priority: 'bulk' });
    } catch {
      if (!untilStale.aborted) this.services.notices.coachFailed();
    }
  }
}
