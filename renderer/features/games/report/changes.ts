// Whether the player has got better or worse, and what they do worse than their rivals. Each claim is beyond the noise.
import { difference, rateOf, type Share } from '../../../../shared/coach/report/noise';
import type { Span } from '../../../../shared/coach/report/periods';
import { roundsOf, winsIn } from '../../../../shared/coach/report/standing';
import { TOPICS, type Topic } from '../../../../shared/coach/report/topics';
import type { Totals } from '../../../../shared/records/rank';
import { sumOf } from '../../../../shared/sum';
import { faultShares, type Game, isMatch, type Match } from './games';
import { type Group, isSimple, type Measure, resultOf, resultText } from './groups';

type Trait = 'vs' | 'pps' | 'app' | 'won' | 'lines' | Measure;

export interface Change {
  readonly trait: Trait;
  /** Undefined if it is within the noise. */
  readonly isBetter?: boolean;
  readonly from: string;
  readonly to: string;
}

interface Yardstick<Each> {
  readonly trait: Trait;
  shareOf(game: Each): Share;
  show(rate: number): string;
}

const total = (match: Match, of: keyof Totals): number => sumOf(roundsOf([match]), ({ own }) => own[of]);
const twoPlaces = (rate: number): string => rate.toFixed(2);

/** What says most comes first. */
const OF_MATCHES: readonly Yardstick<Match>[] = [
  {
    trait: 'vs',
    shareOf: (match) => [100_000 * (total(match, 'attack') + total(match, 'dug')), total(match, 'ms')],
    show: (rate) => rate.toFixed(1),
  },
  { trait: 'pps', shareOf: (match) => [1000 * total(match, 'pieces'), total(match, 'ms')], show: twoPlaces },
  { trait: 'app', shareOf: (match) => [total(match, 'attack'), total(match, 'pieces')], show: twoPlaces },
  {
    trait: 'won',
    shareOf: (match) => [100 * winsIn(roundsOf([match])), match.facts.rounds.length],
    show: (rate) => `${rate.toFixed(0)}%`,
  },
];

function ofSoloGames(group: Group, measure: Measure): Yardstick<Game>[] {
  return [
    { trait: measure, shareOf: (game) => [resultOf(game, measure), 1], show: (rate) => resultText(rate, measure) },
    isSimple(group)
      ? { trait: 'lines', shareOf: ({ lines }) => [lines, 1], show: (rate) => rate.toFixed(1) }
      : { trait: 'pps', shareOf: ({ pieces, timeMs }) => [1000 * pieces, timeMs], show: twoPlaces },
  ];
}

/** The first that is beyond the noise, or else the first. */
function firstChange<Each>(
  yardsticks: readonly Yardstick<Each>[],
  later: readonly Each[],
  earlier: readonly Each[],
): Change {
  const changes = yardsticks.map(({ trait, shareOf, show }): Change => {
    const [now, before] = [later.map(shareOf), earlier.map(shareOf)];
    const way = difference(now, before);
    const isBetter = way === 0 ? undefined : way === (trait === 'time' ? -1 : 1);
    return { trait, isBetter, from: show(rateOf(before)), to: show(rateOf(now)) };
  });
  return changes.find(({ isBetter }) => isBetter !== undefined) ?? (changes[0] as Change);
}

export function changeIn(group: Group, { later, earlier }: Span<Game>): Change {
  return group.measure
    ? firstChange(ofSoloGames(group, group.measure), later, earlier)
    : firstChange(OF_MATCHES, later.filter(isMatch), earlier.filter(isMatch));
}

/** The rates are in 100 pieces. */
export interface Weakness {
  readonly topic: Topic;
  readonly than: 'rivals' | 'before';
  readonly own: number;
  readonly other: number;
}

/** Of the faults that the player makes more than their rivals, or more than before, the one with the widest gap. */
export function weaknessIn({ games, later, earlier }: Span<Game>): Weakness | undefined {
  const paired = games.filter(({ review, rivalsReview }) => review && rivalsReview);
  const suspects = TOPICS.flatMap((topic) => [
    {
      topic,
      than: 'rivals' as const,
      shares: [faultShares(paired, 'review', topic), faultShares(paired, 'rivalsReview', topic)] as const,
    },
    {
      topic,
      than: 'before' as const,
      shares: [faultShares(later, 'review', topic), faultShares(earlier, 'review', topic)] as const,
    },
  ]);
  return suspects
    .map((suspect) => ({ ...suspect, own: rateOf(suspect.shares[0]), other: rateOf(suspect.shares[1]) }))
    .filter(({ own, other }) => own > other)
    .sort((a, b) => b.own - b.other - (a.own - a.other))
    .find(({ shares }) => difference(...shares) > 0);
}
