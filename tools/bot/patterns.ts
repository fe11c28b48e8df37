import { Solver } from '../../shared/bot/perfect-clear';
import { KINDS, type Kind } from '../../shared/rules/ruleset';
import { orderings } from '../../shared/train/build';

export interface CountCase {
  readonly board: readonly string[];
  readonly lines: number;
  readonly pattern: string;
}

/** Every queue of a solution-finder pattern, such as `T,*p4` or `[IJLO]p3,*p3`. */
export function queuesOf(pattern: string): string[] {
  return pattern.split(',').reduce(
    (queues, part) => {
      const [letters = '', length = '1'] = part.replace('*', KINDS.join('')).replace(/[[\]]/g, '').split('p');
      const tails = orderings(letters, Number(length));
      return queues.flatMap((queue) => tails.map((tail) => queue + tail));
    },
    [''],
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
