import { modern } from '../rules/modern';
import { KINDS, type Kind } from '../rules/ruleset';
import { kernel, LIST, wellOf, words } from './kernel';
import { MAX_MOVES } from './moves';
import { geometryOf } from './shapes';

/** The number of ways to place a queue on an empty Modern well, without hold or half turns. */
export function perft(queue: readonly Kind[]): number {
  if (queue.length > MAX_MOVES) throw new RangeError(`the queue has over ${MAX_MOVES} pieces`);
  const kinds = queue.map((kind) => KINDS.indexOf(kind));
  words().set(kinds, LIST >> 2);
  return kernel.perft(wellOf(geometryOf(modern)), LIST, queue.length);
}
