// How each level of the bot plays, and which of them suits the player.

import { BOT_LEVELS, type BotLevel, type MatchRules, PIECES_A_SECOND } from '../modes/setup';
import { sumOf } from '../sum';
import measured from './level-figures.json' with { type: 'json' };
import { type Figures, type Rank, rankAt, ratingOf } from './rank';
import { type Opponent, type Scores, tallyOf } from './scores';

const MATCHES = { fewest: 3, most: 10 };
/** The odds of a match fall this many times with each level. */
const ODDS_A_LEVEL = 8;
/** In levels. A run of wins says that the player is stronger, but not by how much. */
const USUAL_STEP = 1.5;

/** As players count it, from 1. */
export const numberOf = (level: BotLevel): number => BOT_LEVELS.indexOf(level) + 1;

/** `tools/bot/level-figures.ts` measures each level against itself. At a set pace, the rates are scaled to that. */
export function figuresAt({ level, pace, rules = 'modern' }: Opponent): Figures {
  const { pps, apm, vs, app } = measured[rules][numberOf(level) - 1] as Figures;
  const scale = pace ? PIECES_A_SECOND[pace] / pps : 1;
  return { pps: pps * scale, apm: apm * scale, vs: vs * scale, app };
}

const ratingAt = (opponent: Opponent): number => ratingOf(figuresAt({ ...opponent, rules: 'league' })) ?? 0;

/** The rank that it plays like under League rules, for which alone there is an estimate. */
export const rankOfOpponent = (opponent: Opponent): Rank => rankAt(ratingAt(opponent));

function placeOfLeast(amounts: readonly number[]): number {
  return amounts.indexOf(Math.min(...amounts));
}

/**
 * The level against which they would win about half: by their last matches at the levels' own paces, and by their
 * `rating` in imported ones. Undefined until there are a few of either.
 */
export function suggestedLevel(scores: Scores, rules: MatchRules = 'modern', rating?: number): BotLevel | undefined {
  const matches = BOT_LEVELS.flatMap((level, rung) =>
    Object.entries(tallyOf(scores, { level, rules }).won ?? {}).map(([id, isWon]) => ({ id, rung, isWon })),
  )
    .sort((a, b) => (a.id < b.id ? -1 : 1))
    .slice(-MATCHES.most);
  const lastPlayed = matches.length < MATCHES.fewest ? undefined : matches.at(-1)?.rung;
  const likeliest =
    rating === undefined ? lastPlayed : placeOfLeast(BOT_LEVELS.map((level) => Math.abs(ratingAt({ level }) - rating)));
  if (likeliest === undefined) return undefined;
  const misfit = (own: number): number =>
    sumOf(matches, ({ rung, isWon }) => Math.log(1 + ODDS_A_LEVEL ** (isWon ? rung - own : own - rung))) +
    ((own - likeliest) / USUAL_STEP) ** 2 / 2;
  return BOT_LEVELS[placeOfLeast(BOT_LEVELS.map((_, rung) => misfit(rung)))];
}
