import { encoder, Field } from 'tetris-fumen';
import { describe, expect, test } from 'vitest';
import { Solver } from '../shared/bot/perfect-clear';
import { diagramOf } from '../shared/diagram/rows';
import { OPENERS, openerBegunWith, openersOf } from '../shared/openers';
import { TRAINING, withEntry } from '../shared/records/training';
import { dealOpener, followOpener, playOpener, rateOf } from '../shared/train/build';
import { openerIn, shapeFrom } from '../shared/train/pasted';
import { casesIn } from '../tools/bot/figures';
import { readOpenerLine } from '../tools/headless/opener';
import { turnsOfCase } from '../tools/headless/review';

const own = (rows) => ({ name: '', shapes: [{ rows }] });
const fieldOf = (rows, garbage) =>
  Field.create(rows.replaceAll(' ', '').replaceAll('.', '_'), garbage?.replaceAll('.', '_'));
const shapesIn = (...pages) => openerIn(encoder.encode(pages)).shapes.map((rows) => rows.join(' '));

test.each(casesIn('openers'))('$name has the build rate of the file', ({ rows, rule, expect: { withMirror } }) => {
  const shape = { rows, anyTiling: rule.startsWith('any'), spins: rule.includes('spin') };
  expect(rateOf({ name: '', earns: [], shapes: [shape] })).toBe(withMirror);
  if (!shape.anyTiling) expect(rateOf(own(rows))).toBe(withMirror);
});

test.each(OPENERS)('$name is dealt random bags, and earns what it says', (opener) => {
  const games = [1, 2, 3, 4].map((seed) => playOpener(opener, seed).steps);
  expect(new Set(games.map(([{ before }]) => before.queue.slice(0, 7))).size).toBeGreaterThan(2);
  for (const steps of games) {
    const earned = steps.flatMap(({ lock }) => [
      ...(lock.spin === 'full' && lock.lines > 0 ? [`spin${lock.lines}`] : []),
      ...(lock.perfect ? ['perfect'] : []),
    ]);
    expect(earned.join(' ')).toMatch(new RegExp(opener.earns.join('.*')));
  }
});

test.each(OPENERS.slice(0, 12))('each variant and later bag of $name can be trained alone', (opener) => {
  for (const shape of opener.shapes.keys())
    expect(followOpener(opener, dealOpener(opener, 1, shape), []).state).toBe('building');
});

test('a game is named after the opener that it used, and after no other', () => {
  const known = casesIn('openers')
    .map(({ name, rows }) => ({ name, shapes: [{ rows }] }))
    .filter(({ name }) => !/DT|PCO|Grace/.test(name));
  const games = [...casesIn('setups'), ...casesIn('botched-openings')].filter(
    ({ name }) => !/^shape|DT|PCO|Grace/.test(name),
  );
  for (const game of games) {
    const played = turnsOfCase(game).map((turn) => turn.played);
    expect(openerBegunWith(known, played)?.name).toBe(game.planted ? undefined : game.name.replace(/ \d$/, ''));
  }
});

test.each([
  ['notPieces', ['XXXX......']],
  ['notPieces', ['TTTT......']],
  ['unbuildable', ['OO........', 'OO........', '..........']],
  ['tooMany', Array(6).fill('OOOOOOOOOO')],
])('a shape’s problem is %s', (problem, rows) => {
  expect(shapeFrom(rows)).toBe(problem);
});

test('the diagram of any perfect clear can be built, though clears cut through its pieces', () => {
  for (const problem of casesIn('perfect-clears').filter(({ expect: { solvable } }) => solvable)) {
    const rows = diagramOf(problem.board, new Solver().solve(problem), 'X');
    expect(playOpener(own(rows), 1).steps.at(-1).lock.perfect, rows.join(' ')).toBe(true);
  }
});

test('a shape that no bags can build is dealt a queue that can', () => {
  expect(dealOpener(own(['OOOOOOOOOO', 'OOOOOOOOOO']), 1).layout.queue).toBe('OOOOO');
});

describe('a pasted fumen', () => {
  test('has its T spin into a slot, and the rate counts that', () => {
    const { rows, rate } = readOpenerLine({ text: 'v115@9gRpHeRpHeA8ywH8wwG8JeAgH' });
    expect(playOpener(own(rows), 1).steps.map(({ lock }) => [lock.piece.kind, lock.spin])).toEqual([
      ['O', 'none'],
      ['T', 'full'],
    ]);
    expect(rate).toBeLessThan(rateOf({ name: '', earns: [], shapes: [{ rows }] }));
  });

  test.each([
    ['v115@zgRpHeRpzhReRpDezhRpNeAgH', ['....OO.... IIIIOO....', 'OO........ OOIIII....']],
    ['v115@RhRpHeRpzhNeAgHRhxSFeRpxSRaBexhRpJe1uB', ['OO........ OOIIII....', '.T......OO TTT.IIIIOO']],
    ['v115@9gH1JeAgH', [Array(4).fill('JJJJJJJJJJ').join(' ')]],
  ])('%s gives its shapes', (text, shapes) => {
    expect(openerIn(text).shapes.map((rows) => rows.join(' '))).toEqual(shapes);
  });

  const L = { type: 'L', rotation: 'spawn', x: 1, y: 0 };
  const O = { type: 'O', rotation: 'spawn', x: 0, y: 0 };

  test('is one build across pages that follow on, mirrored or risen as they say', () => {
    expect(shapesIn({ operation: L, flags: { mirror: true } }, { operation: O })).toEqual(['OO.....J.. OO.....JJJ']);
    expect(
      shapesIn(
        { field: fieldOf('', 'XXXXXXXXX.'), operation: L, flags: { rise: true } },
        { operation: { ...O, x: 4, y: 1 } },
      ),
    ).toEqual(['..L.OO.... LLL.OO.... XXXXXXXXX.']);
    expect(shapesIn({ field: fieldOf('IIII......') }, { field: fieldOf('....OO.... IIIIOO....') })).toEqual([
      '....OO.... IIIIOO....',
    ]);
  });

  test('has its later bags, and the variants that show only the pieces that differ', () => {
    const first = 'L..ZZ.S... LTTTZZSSOO LLTIIIISOO';
    const [base, variant, later] = shapesIn(
      { field: fieldOf(`...JJJ.... .....J.... .......... .......J.. ${first.replace('S...', 'SJJJ')}`) },
      { field: fieldOf('........OO X..XX.XXOO'.replace('XXOO', 'X.OO')) },
    );
    expect([base, variant, later]).toEqual([
      `.......J.. ${first.replace('S...', 'SJJJ')}`,
      '...JJJ.... L..ZZJS... LTTTZZSSOO LLTIIIISOO',
      '........OO X..XX.X.OO',
    ]);
  });

  test('that an editor mirrored gets the colours of its pieces', () => {
    expect(shapesIn({ field: fieldOf('.......L.. .......LLL') })).toEqual(['.......J.. .......JJJ']);
  });

  test('with a piece in mid-air is refused, and does not lose it', () => {
    expect(
      openerIn(encoder.encode([{ field: fieldOf('......OO.. I.....OO.. I......... I......... I.........') }])),
    ).toEqual({ shape: 'unbuildable' });
  });
});

test('an opener that a player named before the book took that name stands beside the book’s', () => {
  const training = ['TKI', 'Gassho'].reduce(
    (stored, name) => withEntry(stored, 'shapes', name, { rows: ['IIII......'] }),
    TRAINING.empty,
  );
  const openers = openersOf(training);
  for (const field of ['name', 'key'])
    expect(new Set(openers.map((opener) => opener[field])).size).toBe(OPENERS.length + 2);
});
