import { parseArgs } from 'node:util';
import * as v from 'valibot';
import { coachIn, whatIf } from '../../shared/coach/what-if';
import { parseBoard } from '../../shared/engine/board';
import { cellsOf, fits, type Piece, type Placement } from '../../shared/engine/piece';
import type { Situation } from '../../shared/engine/situation';
import { reproduce } from '../../shared/import/reproduce';
import { rematchFrom } from '../../shared/modes/rematch';
import { isKind, type Point, SPINS } from '../../shared/rules/ruleset';
import { finish } from '../../shared/work';
import { indexIn, matchIn } from './import';
import { answerLines, parseOrExplain } from './lines';

const coordinate = v.pipe(v.number(), v.integer());
const GivenSchema = v.object({
  cells: v.pipe(v.array(v.tuple([coordinate, coordinate])), v.length(4)),
  spin: v.optional(v.picklist(SPINS), 'none'),
});
const QuestionSchema = v.object({
  placements: v.lazy((given) => (typeof given === 'string' ? v.literal('coach') : v.array(GivenSchema))),
});

/** The current piece, or the one that hold brings, on these cells. */
function pieceOn({ rules, queue, hold }: Situation, cells: readonly Point[]): Piece | undefined {
  const sorted = cells.toSorted(([ax, ay], [bx, by]) => ay - by || ax - bx);
  const [[x, y]] = sorted as [Point];
  return [queue[0], hold ?? queue[1]]
    .filter(isKind)
    .flatMap((kind) =>
      rules.pieces[kind].states.map((_, rotation): Piece => {
        const [[dx, dy]] = cellsOf(rules, { kind, rotation, x: 0, y: 0 }) as [Point];
        return { kind, rotation, x: x - dx, y: y - dy };
      }),
    )
    .find((piece) => cellsOf(rules, piece).join() === sorted.join());
}

function placementOf(
  situation: Situation,
  { cells, spin }: v.InferOutput<typeof GivenSchema>,
  index: number,
): Placement {
  const { rules, queue, hold } = situation;
  const [piece, board] = [pieceOn(situation, cells), parseBoard(rules, situation.board)];
  const fault = (cause: string): Error => new Error(`placements.${index}: ${cause}`);
  if (!piece) throw fault(`its cells are neither the ${queue[0]} in play nor the ${hold ?? queue[1]} that hold brings`);
  if (!fits(rules, board, piece)) throw fault('its cells are not free');
  if (fits(rules, board, piece, 0, -1)) throw fault('nothing holds it up');
  return { piece, spin };
}

export async function runWhatIf(args: string[]): Promise<void> {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: { round: { type: 'string' }, seat: { type: 'string' }, from: { type: 'string' } },
  });
  const match = await matchIn(positionals);
  const sides = match.rounds[indexIn(match.rounds, 'round', values.round)] ?? [];
  const side = sides[indexIn(sides, 'seat', values.seat)] as (typeof sides)[number];
  const { turns, barrage, discrepancy } = finish(reproduce(side, match.goal));
  if (discrepancy) throw new Error(`that round could not be reproduced: ${discrepancy}`);
  if (!barrage) throw new Error('it is a solo game, which has no rival');
  if (turns.length === 0) throw new Error('that player placed no piece in that round');
  const from = indexIn(turns, 'from', values.from);
  const rematch = rematchFrom(turns, barrage, from);
  await answerLines((line) => {
    const { placements } = parseOrExplain(QuestionSchema, line);
    const { boards, received, survived } =
      placements === 'coach'
        ? coachIn(rematch, turns[from]?.situation.hands)
        : whatIf(rematch, (situation, index) => placements[index] && placementOf(situation, placements[index], index));
    return { boards, received, survived };
  });
}
