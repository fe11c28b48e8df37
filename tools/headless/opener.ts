import * as v from 'valibot';
import { FumenError } from '../../shared/fumen/problem';
import { rateOf } from '../../shared/train/build';
import { openerIn } from '../../shared/train/pasted';
import { SHAPE_PROBLEMS } from '../../shared/train/shape-problem';
import { parseOrExplain } from './lines';

export function readOpenerLine(value: unknown): { rows: string[]; rate: number | null } {
  const pasted = openerIn(parseOrExplain(v.object({ text: v.string() }), value).text);
  if (typeof pasted === 'string') throw new FumenError(pasted);
  if ('shape' in pasted) throw new Error(SHAPE_PROBLEMS[pasted.shape]);
  const [rows = []] = pasted.shapes;
  return { rows, rate: rateOf({ name: '', shapes: [{ rows }] }, 0) };
}
