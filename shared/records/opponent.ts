// Which level of the bot suits the player, by their last matches.

import type { BotLevel } from '../modes/setup';
import { BOT_LEVELS } from '../modes/setup';
import { sumOf } from '../sum';
import type { Scores } from './scores';
import { tallyOf } from './scores';

const MATCHES = { fewest: 3, most: 10 };
/** The odds of a match fall this many times with each level. */
const ODDS_A_LEVEL = 8;
/** In levels. A run of wins says that the player is stronger, but not by how much. */
const USUAL_STEP = 1.5;

/** The level against which they would win about half. Undefined until they have played a few at the levels' own paces. */
export function suggestedLevel(scores: Scores): BotLevel | undefined {
  const matches = BOT_LEVELS.flatMap((level, rung) =>
    Object.entries(tallyOf(scores, level).won ?? {}).map(([id, isWon]) => ({ id, rung, isWon })),
  )
    .sort((a, b) => (a.id < b.id ? -1 : 1))
    .slice(-MATCHES.most);
  const last = matches.at(-1);
  if (!last || matches.length < MATCHES.fewest) return undefined;
  const misfit = (own: number): number =>
    sumOf(matches, ({ rung, isWon }) => Math.log(1 + ODDS_A_LEVEL ** (isWon ? rung - own : own - rung))) +
    ((own - last.rung) / USUAL_STEP) ** 2 / 2;
  const misfits = BOT_LEVELS.map((_, rung) => misfit(rung));
  return BOT_LEVELS[misfits.indexOf(Math.min(...misfits))];
}
