import * as v from 'valibot';
import type { Layout } from '../../shared/engine/position';
import { readFumen } from '../../shared/fumen';
import { parseOrExplain } from './lines';

export function readFumenLine(value: unknown): { pages: number } & Pick<Layout, 'board' | 'queue' | 'hold'> {
  const fumen = readFumen(parseOrExplain(v.object({ text: v.string() }), value).text);
  const { board, queue, hold } = fumen.page(0).layout;
  return { pages: fumen.count, board, queue, hold };
}
