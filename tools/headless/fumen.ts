import * as v from 'valibot';
import { readFumen } from '../../shared/fumen';
import { parseOrExplain } from './lines';

export function readFumenLine(value: unknown): { pages: number; board: string[] } {
  const fumen = readFumen(parseOrExplain(v.object({ text: v.string() }), value).text);
  return { pages: fumen.count, board: fumen.page(0).layout.board };
}
