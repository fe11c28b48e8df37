import fc from 'fast-check';
import { decoder, encoder, Field } from 'tetris-fumen';
import { describe, expect, test } from 'vitest';
import { cellsOf } from '../shared/engine/piece';
import { readFumen, writeFumen, writePages } from '../shared/fumen';
import { orFumenProblem } from '../shared/fumen/problem';
import { modern } from '../shared/rules/modern';
import { readFumenLine } from '../tools/headless/fumen';
import { readCases } from './support';

const layout = { board: ['LL.....SSO', 'LJ.ZZ.SSOO', 'XXXXXXXX.X'], queue: 'TIOSZJLTIOSZJLTIOSZJL', hold: 'L' };
const fumen = writeFumen(layout);
const data = fumen.slice(5);

test.each([
  ['as it is', fumen],
  ['in a link with parameters', `https://example.com/?lang=en&d=${fumen}&page=2#top`],
  ['percent-encoded twice', encodeURIComponent(encodeURIComponent(fumen))],
  ['with an upper-case prefix', `D115@${data}`],
  ['in a sentence', `Try this: ${fumen} and tell me what you think.`],
  ['in a Chinese sentence', `试试这个：${fumen}，很有意思`],
  ['as a Markdown link', `[setup](https://example.com/?${fumen})`],
  ['wrapped and quoted by a mail program', `> ${fumen.slice(0, 30)}\r\n> ${fumen.slice(30)}\r\n`],
  ['with invisible breaks', `${fumen.slice(0, 20)}\u200b${fumen.slice(20)}`],
  ['with a full-width @', `v115＠${data}`],
  ['as HTML', `<a href="?v115&#64;${data}">link</a>`],
  ['before a second one', `${fumen}\nv115@vhAAgH`],
])('a position survives being copied and pasted %s', (_name, text) => {
  expect(readFumen(text).page(0).layout).toMatchObject(layout);
});

test('each page has its own field, and without a quiz the pieces to be placed are the queue', () => {
  const pages = readFumen(
    encoder.encode([
      {
        field: Field.create('X_________'),
        operation: { type: 'O', rotation: 'spawn', x: 8, y: 0 },
        comment: '<b>start</b>',
      },
      { operation: { type: 'I', rotation: 'spawn', x: 3, y: 0 } },
    ]),
  );
  expect(pages.count).toBe(2);
  expect(pages.page(0)).toMatchObject({ layout: { board: ['X.........'], queue: 'OI' }, comment: '<b>start</b>' });
  expect(pages.page(1).layout).toMatchObject({ board: ['........OO', 'X.......OO'], queue: 'I' });
});

test.each([
  ['hello', /no fumen/],
  ['v115@', /no data/],
  ['v095@7eAAAA', /versions/],
  [fumen.slice(0, -7), /cut off/],
  [`v115@${'A'.repeat(1024 * 1024)}`, /1 MB/],
  [`v115@${`vh/${'AgH'.repeat(64)}`.repeat(5000)}`, /5000 pages/],
])('bad text %# is refused with its cause', (text, cause) => {
  expect(() => readFumen(text).page(0)).toThrow(cause);
});

test('a stack too tall for a fumen is refused, not cut down', () => {
  expect(() => writeFumen({ ...layout, board: Array(24).fill('X.........') })).toThrow(/23 rows/);
});

test.each(readCases('fumen-queues'))('$name adds only the pieces that lock', ({ text, expect: expected }) => {
  expect(readFumenLine({ text })).toMatchObject(expected);
});

test('a run of combining marks after a fumen is no part of it', () => {
  expect(readFumen(fumen + '\u0301\u0316'.repeat(250_000)).page(0).layout).toMatchObject(layout);
});

test('a quiz follows the pieces that its pages play, through hold and into its sequel', () => {
  const drop = (type, x) => ({ operation: { type, rotation: 'spawn', x, y: 0 } });
  const read = readFumen(
    encoder.encode([{ ...drop('I', 1), comment: '#Q=[](O)IT;done' }, drop('O', 4), drop('T', 7), {}]),
  );
  const pages = [0, 1, 2, 3].map((index) => read.page(index));
  expect(pages.map(({ layout: { hold, queue }, comment }) => [hold, queue, comment])).toEqual([
    [null, 'OIT', ''],
    ['O', 'T', ''],
    [null, 'T', ''],
    [null, '', 'done'],
  ]);
});

test('every field, piece and comment reads as it does in the library that wrote it', () => {
  const row = fc.oneof(fc.stringMatching(/^[_ILOZTJSX]{10}$/), fc.constant('XXXXXXXXXX'));
  const page = fc.record(
    {
      field: fc.tuple(fc.array(row, { maxLength: 23 }), row).map(([rows, under]) => Field.create(rows.join(''), under)),
      operation: fc.record({
        type: fc.constantFrom(...'IJLOSTZ'),
        rotation: fc.constantFrom('spawn', 'right', 'reverse', 'left'),
        x: fc.integer({ min: 2, max: 7 }),
        y: fc.integer({ min: 2, max: 19 }),
      }),
      comment: fc.string({ unit: 'grapheme' }),
      flags: fc.record({ lock: fc.boolean(), mirror: fc.boolean(), rise: fc.boolean() }),
    },
    { requiredKeys: [] },
  );
  const readsAlike = (pages) => {
    const text = encoder.encode(pages);
    const ours = readFumen(text);
    expect(ours.count).toBe(pages.length);
    for (const theirs of decoder.decode(text)) {
      const { layout: read, piece, comment } = ours.page(theirs.index);
      expect(read.board.join('')).toBe(theirs.field.str({ garbage: false, separator: '' }).replaceAll('_', '.'));
      expect(comment).toBe(theirs.comment);
      const cells = theirs.operation && theirs.mino().positions();
      expect(piece ? cellsOf(modern, piece) : undefined).toEqual(cells?.map(({ x, y }) => [x, y]));
    }
  };
  fc.assert(fc.property(fc.array(page, { minLength: 1, maxLength: 6 }), readsAlike), { seed: 1, numRuns: 200 });
});

test('pages with equal queues read back whole', () => {
  const pages = [0, 2, 4].map((x) => ({
    board: [],
    queue: 'OOOOOO',
    hold: null,
    piece: { kind: 'O', rotation: 0, x, y: 0 },
  }));
  const fumen = readFumen(writePages(pages));
  expect(pages.map((_, index) => fumen.page(index).layout.queue)).toEqual(['OOOOOO', 'OOOOOO', 'OOOOOO']);
});

describe('a fumen in a message', () => {
  const pieces = Array.from({ length: 20 }, (_, index) => ({
    operation: { type: 'O', rotation: 'spawn', x: 2 * (index % 4), y: 2 * Math.floor(index / 4) },
    ...(index % 7 === 0 && { comment: `page ${index}` }),
  }));
  const text = encoder.encode(pieces).replaceAll('?', '');
  const wrapped = (data, width) => data.match(new RegExp(`.{1,${width}}`, 'g')).join('\n');

  test.each(['tom123@example.com', 'tom115@example.com', 'tom115@mail.163.example'])('is found below %s', (address) => {
    expect(readFumen(`From: ${address}\n\nv115@RhRpHeRpzhNeAgH`).page(0).layout.board).toEqual([
      'OO........',
      'OOIIII....',
    ]);
    expect(orFumenProblem(() => readFumen(`From: ${address}`))).toBe('notFumen');
  });

  test('is read whole at every width, before a sentence of any length', () => {
    for (let width = 3; width < 100; width++)
      for (const sentence of [
        'Thanks',
        'wiki/Opener/TKI/3/and/its/variants',
        'Let me know what you think of this one and the two that I sent you last week',
      ])
        expect(readFumen(`Look:\n${wrapped(text, width)}\n${sentence}`).count, `${width}`).toBe(20);
  });

  test('is called cut where it ends among pages that it has announced', () => {
    for (let cut = 1; cut < 30; cut++)
      expect(
        orFumenProblem(() => readFumen(wrapped(text.slice(0, -cut), 40))),
        `${cut}`,
      ).toBe('damaged');
  });
});
