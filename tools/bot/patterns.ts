import { Solver } from '../../shared/bot/perfect-clear';
import type { Draw } from '../../shared/engine/pattern';
import { parsePattern } from '../../shared/engine/pattern';
import type { Kind } from '../../shared/rules/ruleset';
import { orderings } from '../../shared/train/build';

export interface CountCase {
  readonly board: readonly string[];
  readonly lines: number;
  readonly pattern: string;
}

/** Every queue of a solution-finder pattern, such as `T,*p4` or `[IJLO]p3,*p3`. */
function queuesOf(pattern: string): string[] {
  return (parsePattern(pattern) as Draw[][]).flatMap((draws) =>
    draws.reduce(
      (queues, { from, count }) => {
        const tails = orderings(from, count);
        return queues.flatMap((queue) => tails.map((tail) => queue + tail));
      },
      [''],
    ),
  );
}

export function countSolved({ board, lines, pattern }: CountCase): { solved: number; queues: number } {
  const solver = new Solver();
  const queues = queuesOf(pattern);
  const solved = queues.filter((queue) =>
    solver.solve({ board, lines, hold: queue[0] as Kind, queue: queue.slice(1) }),
  );
  return { solved: solved.length, queues: queues.length };
}
