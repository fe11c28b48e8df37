import { checkOf, type Replay } from './format';
import type { Chunk } from './journal';

const isRelease = (input: unknown): boolean => typeof input === 'string' && /[a-z]$/.test(input);

/** Whether `later` is the same game as `earlier`, played as far or further. */
export function continues(later: Chunk, earlier: Chunk): boolean {
  let length = earlier.inputs.length;
  // A game that stops lets go of its keys, which the one that went on did not.
  while (isRelease(earlier.inputs[length - 1])) length -= 2;
  const textOf = ({ inputs }: Chunk): string => JSON.stringify(inputs.slice(0, length));
  return earlier.time <= later.time && textOf(earlier) === textOf(later);
}

export function progressOf({ inputs, result }: Replay): Chunk {
  return { time: result.timeMs, inputs };
}

/** Whether `later` holds all that `earlier` does. A game that has ended is held only by its own copy. */
export function supersedes(later: Replay, earlier: Replay): boolean {
  if (later.check === earlier.check) return true;
  return earlier.result.outcome === 'abandoned' && continues(progressOf(later), progressOf(earlier));
}

/** An id for one of two games that share a beginning, and so had one id. */
export function branchId(id: string, mark: string): string {
  return `${id.slice(0, 54)}-${mark}`;
}

export function asBranch(replay: Replay): Replay {
  const renamed = { ...replay, id: branchId(replay.id, replay.check) };
  return { ...renamed, check: checkOf(renamed) };
}
