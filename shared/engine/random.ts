import { KINDS, type Kind, type Ruleset } from '../rules/ruleset';

export const MAX_SEED = 0xffff_ffff;

/** Separate streams, so that garbage never changes the pieces to come. */
export const STREAMS = { pieces: 1, garbage: 2, rounds: 3, bot: 4, training: 5 } as const;

function mix(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x21f0aaad);
  bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
  return (bits ^ (bits >>> 15)) >>> 0;
}

/** The `index`th number of a stream, from 0 to `limit` − 1. It has no state, so a position only stores a count. */
export function randomAt(seed: number, stream: number, index: number, limit: number): number {
  const key = mix(seed + Math.imul(stream, 0x9e3779b9));
  return Math.floor((mix(mix(key + index) ^ key) / 2 ** 32) * limit);
}

/** A seed for the ruleset's randomizer, or a fixed queue that repeats. */
export type PieceSource = number | readonly Kind[];

export function pieceAt(rules: Ruleset, source: PieceSource, index: number): Kind {
  if (typeof source !== 'number') return source[index % source.length] as Kind;
  if (rules.randomizer === 'even') return KINDS[randomAt(source, STREAMS.pieces, index, KINDS.length)] as Kind;
  const bag = [...KINDS];
  for (let draw = index - (index % KINDS.length); ; draw++) {
    const [kind] = bag.splice(randomAt(source, STREAMS.pieces, draw, bag.length), 1);
    if (draw === index) return kind as Kind;
  }
}

/** The first `count` pieces of a seed. */
export function piecesOf(rules: Ruleset, seed: number, count: number): string {
  return Array.from({ length: count }, (_, index) => pieceAt(rules, seed, index)).join('');
}
