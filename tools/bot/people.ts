// The coach, measured on people's games. Usage: npx tsx tools/bot/people.ts FILE…, with TETR.IO replays or Jstris codes.
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { reviewPlacement } from '../../shared/coach';
import { type Question, questionAt } from '../../shared/coach/context';
import { coveredBy } from '../../shared/coach/facts/cover';
import type { GameRecord } from '../../shared/coach/game-record';
import { recordOf } from '../../shared/coach/game-record';
import { RULES, verdictOn } from '../../shared/coach/grade';
import { worstOf } from '../../shared/coach/report/faults';
import { counted } from '../../shared/coach/report/summary';
import type { Verdict } from '../../shared/coach/verdict';
import { isAtLeast, labelOf } from '../../shared/coach/verdict';
import { cellsOf } from '../../shared/engine/piece';
import { play, type Step } from '../../shared/engine/play';
import { readMatch } from '../../shared/import';
import { reproduce } from '../../shared/import/reproduce';
import { finish } from '../../shared/work';

/** Three bags: a triple before that is an opener's. */
const OPENING_PIECES = 21;
const NEAR_THE_TOP = 5;

/** For each T-spin triple of the middle game, the pieces that covered any of its cells. */
export function roofsOfTriples({ steps }: GameRecord): number[][] {
  return steps.flatMap(({ lock, before }, at) => {
    if (at < OPENING_PIECES || lock.lines !== 3 || lock.spin !== 'full') return [];
    let cells = cellsOf(before.rules, lock.piece);
    const roofs: number[] = [];
    for (let index = at - 1, risen = steps[at]?.risen; typeof risen === 'number'; risen = steps[index--]?.risen) {
      const step = steps[index] as Step;
      const lift = risen;
      cells = cells.map(([x, y]) => [
        x,
        step.lock.rows.reduce((row, cleared) => row + Number(cleared <= row), y - lift),
      ]);
      if (coveredBy(step).some(([x, y]) => cells.some((cell) => cell[0] === x && cell[1] === y))) roofs.push(index);
    }
    return [roofs];
  });
}

/** What a piece that a rule excused would be called without that rule. */
function labelWithout({ rule }: Verdict, [situation, played, context]: Question): string | undefined {
  if (rule === 'sound' || rule === 'preference' || rule === 'harm' || rule === 'chance') return undefined;
  const others = Object.fromEntries(Object.entries(RULES).filter(([name]) => name !== rule));
  return `${rule}: ${labelOf(verdictOn(play(situation, played), context, others))}`;
}

function report(paths: readonly string[]): object {
  const all: { step: Step; verdict: Verdict; question: Question }[] = [];
  const triples: boolean[] = [];
  const listed: (string | undefined)[] = [];
  for (const match of paths.map((path) => readMatch(readFileSync(path, 'utf8')))) {
    for (const side of match.rounds.flat()) {
      const record = finish(recordOf([finish(reproduce(side, match.goal)).turns]));
      const graded = record.steps.map((step, index) => {
        const question = questionAt(record, index);
        return { step, question, verdict: reviewPlacement(...question) };
      });
      const verdicts = graded.map(({ verdict }) => verdict);
      all.push(...graded);
      triples.push(
        ...roofsOfTriples(record).map((roofs) =>
          roofs.some((index) => isAtLeast((verdicts[index] as Verdict).grade, 'mistake')),
        ),
      );
      listed.push(...worstOf(record.turns, verdicts).map((index) => verdicts[index]?.reasons[0]?.type));
    }
  }
  const blunders = all.filter(({ verdict }) => verdict.grade === 'blunder').map(({ step }) => step);
  const isHarmful = (step: Step): boolean =>
    coveredBy(step).length > 0 ||
    step.before.board.length + step.before.incoming >= step.before.rules.visibleRows - NEAR_THE_TOP;
  return {
    pieces: all.length,
    grades: counted(all.map(({ verdict }) => labelOf(verdict))),
    blundersThatCoverOrAreHigh: blunders.filter(isHarmful).length / blunders.length,
    triples: triples.length,
    triplesWithAMistakenRoof: triples.filter(Boolean).length,
    listed: counted(listed),
    rules: counted(all.map(({ verdict }) => verdict.rule)),
    withoutTheirRule: counted(all.map(({ verdict, question }) => labelWithout(verdict, question))),
  };
}

if (process.argv[1] === fileURLToPath(import.meta.url))
  console.log(JSON.stringify(report(process.argv.slice(2)), null, 2));
