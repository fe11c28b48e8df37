import { perft } from '../../shared/bot/perft';
import { isKind } from '../../shared/rules/ruleset';
import { print } from './lines';

export function timedPerft(queue: string): { count: number; ms: number } {
  const kinds = [...queue];
  if (kinds.length === 0 || !kinds.every(isKind)) {
    throw new Error(`the queue "${queue}" must be one or more of the letters IJLOSTZ`);
  }
  const startedAt = performance.now();
  const count = perft(kinds);
  return { count, ms: Number((performance.now() - startedAt).toFixed(3)) };
}

export function runPerft(args: string[]): void {
  if (args.length !== 1) throw new Error('give one queue, such as IOLJSZ');
  print(timedPerft(args[0] as string));
}
