import { play } from '../../shared/engine/play';
import type { Goal } from '../../shared/engine/situation';
import { GOALS } from '../../shared/engine/situation';
import type { Turn } from '../../shared/engine/turn';
import { type LabelledGame, plantGame, type Shares, sharesByLabel, withoutSound } from './fairness';
import { labelledCases } from './figures';
import { fourWideGame, openerGame, stackingGame } from './styles';

const LONG_COMBO = 6;
const whole = (label: string, turns: Turn[]): LabelledGame => ({ turns, labels: turns.map(() => label) });

/** Only the openers that paid with a T-spin or a perfect clear before any line was burned. */
function paidOpeners(seeds: readonly number[]): LabelledGame[] {
  return seeds.flatMap((seed) => {
    const { turns, setup } = openerGame(seed);
    const first = turns
      .map(({ situation, played }) => play(situation, played))
      .find(({ lock }) => lock.lines > 0)?.lock;
    return first?.spin === 'full' || first?.perfect ? [{ turns, labels: Array<string>(setup).fill('opener') }] : [];
  });
}

export function paidFourWides(seeds: readonly number[]): LabelledGame[] {
  const games = seeds.map(fourWideGame).filter((turns) => (turns.at(-1)?.situation.combo ?? 0) + 1 >= LONG_COMBO);
  return games.map((turns) => whole('4-wide', turns));
}

export function stackingGames(goal: Goal, seeds: readonly number[]): LabelledGame[] {
  return seeds.flatMap((seed) => [
    whole(`9-0 ${goal}`, stackingGame(goal, seed, 9)),
    whole(`6-3 ${goal}`, stackingGame(goal, seed, 6)),
  ]);
}

function botchedOpenings(seeds: readonly number[]): LabelledGame[] {
  return seeds.map((seed) => withoutSound(plantGame('attack', seed, [3 + (seed % 3)], { width: 60 })));
}

export const COACH_REPORTS: Record<
  string,
  (seeds: readonly number[]) => Record<string, Shares | Record<string, Shares>>
> = {
  fairness: () => ({
    review: sharesByLabel(labelledCases('review')),
    setups: sharesByLabel(labelledCases('setups')),
    abandoned: sharesByLabel(labelledCases('abandoned-openers')),
    ugly: sharesByLabel(labelledCases('ugly-first-bags').map(withoutSound)),
    botched: sharesByLabel(labelledCases('botched-openings').map(withoutSound)),
  }),
  openings: (seeds) => sharesByLabel([...paidOpeners(seeds), ...botchedOpenings(seeds)]),
  styles: (seeds) =>
    sharesByLabel([...paidFourWides(seeds), ...stackingGames('sprint', seeds), ...stackingGames('attack', seeds)]),
  planted: (seeds) =>
    Object.fromEntries(GOALS.map((goal) => [goal, sharesByLabel(seeds.map((seed) => plantGame(goal, seed)))])),
};
