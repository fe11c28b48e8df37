// Plays each level against itself under both rules, and rewrites shared/records/level-figures.json.
// Usage: npx tsx tools/bot/level-figures.ts
import { writeFileSync } from 'node:fs';
import { BOT_LEVELS, type BotLevel, MATCH_RULES, type MatchRules } from '../../shared/modes/setup';
import { totalsAt } from '../../shared/modes/versus';
import { type Figures, figuresOf, type Totals } from '../../shared/records/rank';
import { sumOf } from '../../shared/sum';
import { recordMatch } from './ladder';
import { FIRST_UNSEEN_SEED } from './selfplay';

/** Of both seats. */
const LEAST_PIECES = 8000;

function measure(level: BotLevel, rules: MatchRules): Figures {
  const sides: Totals[] = [];
  for (let seed = FIRST_UNSEEN_SEED; sumOf(sides, ({ pieces }) => pieces) < LEAST_PIECES; seed++) {
    const { game } = recordMatch([level, level], seed, { rules, wins: 1 });
    sides.push(...totalsAt(game, 0), ...totalsAt(game, 1));
  }
  return figuresOf(sides);
}

const all = MATCH_RULES.map((rules) => [rules, BOT_LEVELS.map((level) => measure(level, rules))]);
const rounded = (_key: string, value: unknown): unknown => (typeof value === 'number' ? +value.toFixed(2) : value);
writeFileSync(
  new URL('../../shared/records/level-figures.json', import.meta.url),
  `${JSON.stringify(Object.fromEntries(all), rounded, 2)}\n`,
);
