import { randomAt } from '../../shared/engine/random';

/** Seeded, so that a failure can be run again. STRESS_SEED picks another run. */
export function chance() {
  let draws = 0;
  const below = (limit) => randomAt(Number(process.env.STRESS_SEED ?? 1), 0, draws++, limit);
  return { below, pick: (items) => items[below(items.length)] };
}
