import { parseArgs } from 'node:util';
import * as v from 'valibot';
import { Solver } from '../../shared/bot/perfect-clear';
import { inputsOf } from '../../shared/bot/reach';
import { boardProblem } from '../../shared/engine/board';
import { MAX_SEED, randomAt, STREAMS } from '../../shared/engine/random';
import { MAX_QUEUE_LENGTH, wholeNumber } from '../../shared/modes/setup';
import { modern } from '../../shared/rules/modern';
import { KINDS } from '../../shared/rules/ruleset';
import { layoutWith, startOf } from '../../shared/train/challenge';
import { puzzleOf } from '../../shared/train/puzzles';
import { FIRST_RATING, LONG_RATING, THEMES } from '../../shared/train/themes';
import { parseOrExplain, print } from './lines';

const MAX_PUZZLES = 10_000;

const ProblemSchema = v.object({
  board: v.optional(v.array(v.string()), []),
  hold: v.nullish(v.picklist(KINDS), null),
  queue: v.pipe(
    v.string(),
    v.maxLength(MAX_QUEUE_LENGTH),
    v.regex(/^[IJLOSTZ]+$/, 'it must be one or more of the letters IJLOSTZ'),
  ),
  lines: wholeNumber(1, modern.visibleRows),
});

const numberFrom = (min: number, max: number, otherwise: string): v.GenericSchema<string | undefined, number> => {
  const message = `it must be a whole number from ${min} to ${max}`;
  return v.pipe(
    v.optional(v.string(), otherwise),
    v.digits(message),
    v.transform(Number),
    v.minValue(min, message),
    v.maxValue(max, message),
  );
};

const PuzzlesSchema = v.object({
  theme: v.pipe(v.optional(v.string(), ''), v.picklist(THEMES, `it must be one of ${THEMES.join(', ')}`)),
  seed: numberFrom(0, MAX_SEED, '0'),
  count: numberFrom(0, MAX_PUZZLES, '1'),
});

export function solvePerfectClear(value: unknown): { solvable: boolean; inputs?: string } {
  const { lines, ...fields } = parseOrExplain(ProblemSchema, value);
  const problem = boardProblem(modern, fields.board);
  if (problem) throw new Error(problem);
  const solution = new Solver().solve({ ...fields, lines });
  return solution ? { solvable: true, inputs: inputsOf(startOf(layoutWith(fields)), solution) } : { solvable: false };
}

export function printPuzzles(args: string[]): void {
  const text = { type: 'string' } as const;
  const { values } = parseArgs({ args, options: { theme: text, seed: text, count: text } });
  const { theme, seed, count } = parseOrExplain(PuzzlesSchema, values);
  for (let index = 0; index < count; index++) {
    const own = randomAt(seed, STREAMS.rounds, index, MAX_SEED);
    const { layout, solution } = puzzleOf(theme, own, FIRST_RATING + (own % (LONG_RATING - FIRST_RATING)));
    print({
      board: layout.board,
      hold: layout.hold,
      queue: layout.queue,
      solution: inputsOf(startOf(layout), solution),
    });
  }
}
