import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { parseBoard } from '../shared/engine/board';
import { rowsIn } from '../shared/engine/garbage';
import { fits } from '../shared/engine/piece';
import { layoutFrom } from '../shared/engine/situation';
import { readMatch } from '../shared/import';
import { factsOfMatch } from '../shared/import/facts';
import { actionsIn } from '../shared/import/jstris/actions';
import { jstrisPieces } from '../shared/import/jstris/rerun';
import { scoreOf } from '../shared/import/match';
import { ImportError, MAX_CODE_LENGTH, MAX_ROUND_FRAMES } from '../shared/import/problem';
import { reproduce } from '../shared/import/reproduce';
import { playRounds } from '../shared/import/round';
import { ImportFactsSchema, parseImport } from '../shared/import/stored';
import { Inbox } from '../shared/import/tetrio/inbox';
import { levelAfter, OptionsSchema, rulesetOf } from '../shared/import/tetrio/options';
import { tetrioPieces } from '../shared/import/tetrio/random';
import { practiceFrom } from '../shared/modes/practice';
import { ContestSchema } from '../shared/modes/setup';
import { league } from '../shared/rules/league';
import { finish } from '../shared/work';
import { jstrisCode, packed, tetrioFile } from '../tools/sample-imports';
import { newFolder } from './renderer/support';

const NOW = new Date(0);
const read = (file) => readMatch(typeof file === 'string' ? file : JSON.stringify(file));
const replayed = (file) => {
  const match = read(file);
  return match.rounds.flat().map((side) => finish(reproduce(side, match.goal)));
};
const problemOf = (file) => {
  try {
    return void read(file);
  } catch (error) {
    if (error instanceof ImportError) return error.problem;
    throw error;
  }
};
const MATCH = tetrioFile({ rounds: 3 });

describe('TETR.IO', () => {
  test.each([
    [{ layout: 'current', rounds: 3 }, 'league', [2, 1]],
    [{ layout: 'old', rounds: 3 }, 'league', [2, 1]],
    [{ layout: 'current', names: ['solo'] }, 'sprint', [0]],
    [{ layout: 'old', names: ['solo'] }, 'sprint', [0]],
    [{ names: ['solo'], options: { version: 25 } }, 'sprint', [0]],
  ])('%j comes to its own totals and board', (sample, mode, score) => {
    const file = tetrioFile(sample);
    expect([read(file).mode, scoreOf(read(file))]).toEqual([mode, score]);
    for (const { discrepancy, turns } of replayed(file)) expect([discrepancy, turns.length]).toEqual([null, 30]);
  });

  test('a turn has the garbage that waited, and the pieces that really followed', () => {
    const [{ turns }] = replayed(MATCH);
    const waited = turns.findIndex(({ situation }) => situation.incoming > 0);
    const pieces = tetrioPieces(MATCH.replay.rounds[0][0].replay.options.seed, 70, false).join('');
    expect(layoutFrom(turns[0].situation).queue.slice(0, 70)).toBe(pieces);
    expect(turns[waited].situation.unseen.garbage).toEqual([{ rows: 2, hole: expect.any(Number) }]);
  });

  test('the options of League in 2026 are the League rules, and its opening was a piece shorter before', () => {
    const options = {
      g: 0.02,
      gmargin: 7200,
      gincrease: 0.0035,
      garbagemargin: 10_800,
      garbageincrease: 0.008,
      openerphase: 14,
    };
    const rulesAt = (ts) => read({ ...tetrioFile({ pieces: 1, options }), ts }).rounds[0][0].rules;
    expect(rulesAt('2026-01-01')).toBe(league);
    expect(rulesAt('2025-01-01').garbage.opener).toBe(13);
  });

  test('a seed with a fraction deals whole bags', () => {
    expect(tetrioPieces(1e-9, 7, false).toSorted().join('')).toBe('IJLOSTZ');
  });

  test('a round that differs is named, and the others still open', () => {
    const file = structuredClone(MATCH);
    file.replay.rounds[1][0].replay.results.stats.lines++;
    file.replay.rounds[2][1].replay.events.at(-1).data.game.board[0][0] = 't';
    expect(replayed(file).map(({ discrepancy }) => discrepancy)).toEqual([
      null,
      null,
      expect.stringMatching(/^lines \d+, where/),
      null,
      null,
      'its last board differs',
    ]);
  });

  test.each(['current', 'old'])('in the %s layout, a side without its totals costs only that side', (layout) => {
    const file = tetrioFile({ rounds: 2, pieces: 5, layout });
    const game = file.replay?.rounds[1][0].replay ?? file.data[1].replays[0];
    Object.assign(game, { results: undefined, events: game.events.slice(0, -1) });
    expect([scoreOf(read(file)), replayed(file).map(({ discrepancy }) => discrepancy)]).toEqual([
      [1, 1],
      [null, null, expect.stringContaining('damaged'), null],
    ]);
  });

  test('two players of one name stay two', () => {
    expect(read(JSON.stringify(tetrioFile({ pieces: 1 })).replaceAll('"right"', '"left"')).names).toEqual([
      'left',
      'left 2',
    ]);
  });

  function inboxWith(stated) {
    const [options, playedAt] = [v.parse(OptionsSchema, { ...stated, handling: {} }), Date.UTC(2026, 0)];
    return new Inbox(options, rulesetOf(options, playedAt), playedAt);
  }

  test('the pieces and the holes are those that the format is known to give', () => {
    expect(tetrioPieces(1272374137, 7, false).join('')).toBe('TLOJSIZ');
    const holesOf = (cancelsFirst) => {
      const inbox = inboxWith({ seed: 1272374137 });
      for (const [id, rows] of [2, 3, 1].entries())
        for (const type of ['interaction', 'interaction_confirm']) inbox.receive({ type, id, rows }, 0, 0);
      if (cancelsFirst) inbox.attack([2], 0);
      return [inbox.rise(19, 317), inbox.waiting().map(({ hole }) => hole), inbox.rise(20, 334)];
    };
    expect(holesOf(false)).toEqual([[], [0, 7, 1], [0, 0, 7, 7, 7, 1]]);
    expect(holesOf(true)).toEqual([[], [6, 9], [6, 6, 6, 9]]);
  });

  test('attacks cross in flight, and an opener cancels double', () => {
    const inbox = inboxWith({ seed: 1, openerphase: 3 });
    inbox.attack([2], 100);
    inbox.attack([1], 200);
    inbox.receive({ type: 'interaction', id: 1, rows: 9, acknowledged: 1 }, 30, 500);
    expect(rowsIn(inbox.waiting())).toBe(8);
    inbox.attack([2], 600);
    inbox.attack([1], 700);
    expect(rowsIn(inbox.waiting())).toBe(3);
    expect([inbox.attacks, [...inbox.crossed]]).toMatchObject([[{ rows: 9, sentAt: 199, arrivesAt: 500 }], [[1, 1]]]);
  });

  test('an attack whose hole changes as it rises is carried as one for each hole', () => {
    const inbox = inboxWith({ seed: 7, messiness_inner: 0.5 });
    for (const type of ['interaction', 'interaction_confirm']) inbox.receive({ type, id: 1, rows: 8 }, 0, 0);
    const holes = inbox.rise(20, 334);
    expect(new Set(holes).size).toBeGreaterThan(1);
    expect(inbox.attacks.flatMap(({ rows, hole }) => Array(rows).fill(hole))).toEqual(holes);
  });

  /** The first piece of seed 1272374137, a T, after some keys. */
  function after(frames, keys, options = {}) {
    const events = keys.map(([frame, type, key, subframe = 0]) => ({ frame, type, data: { key, subframe } }));
    const handling = { das: 6, arr: 2, dcd: 0, sdf: 6, safelock: true };
    const results = { stats: { piecesplaced: 9, lines: 0 } };
    return replayed({ replay: { frames, events, results, options: { seed: 1272374137, handling, ...options } } })[0]
      .position;
  }

  test.each([
    [4, 2],
    [5, 1],
    [7, 0],
  ])('a key held for %i frames and one more brings the piece to column %i', (frames, x) => {
    expect(after(frames, [[0, 'keydown', 'moveLeft']]).piece.x).toBe(x);
  });

  test('a resting piece locks after the lock delay, and a hard drop just after that is ignored', () => {
    const piecesBy = (frames, keys = []) => after(frames, keys, { g: 21 }).pieces;
    expect([piecesBy(29), piecesBy(30)]).toEqual([0, 1]);
    expect([33, 39].map((frame) => piecesBy(40, [[frame, 'keydown', 'hardDrop']]))).toEqual([1, 2]);
  });

  test.each([
    [{ boardheight: 50 }, 'boardSize'],
    [{ kickset: 'SRS' }, 'kicks'],
    [{ bagtype: '14-bag' }, 'bag'],
    [{ bagtype: 'zenith' }, 'quickPlay'],
    [{ lineclear_are: 5 }, 'entryDelay'],
    [{ garbageentry: 'continuous' }, 'garbageEntry'],
    [{ survivalmode: 'timer' }, 'survival'],
    [{ map: '___' }, 'map'],
    [{ usebombs: true }, 'bombs'],
    [{ stock: 2 }, 'stock'],
    [{ can_undo: true }, 'undo'],
    [{ seed: 'x' }, 'damaged'],
    [{ garbageblocking: 'none' }, 'roomOption'],
    [{ spinbonuses: 'stupid' }, 'roomOption'],
  ])('the option %j is refused as %s', (options, problem) => {
    expect(problemOf(tetrioFile({ pieces: 1, options }))).toBe(problem);
  });

  test('a room option is refused by its name, but a match that is stored already still opens', () => {
    const text = JSON.stringify(tetrioFile({ pieces: 1, options: { infinite_hold: true } }));
    expect(() => readMatch(text)).toThrow(expect.objectContaining({ option: 'infinite_hold' }));
    expect(readMatch(text, { isStored: true }).rounds).toHaveLength(1);
  });

  test.each([
    [{ levelspeed: 0.42 }, [1, 3, 7]],
    [{ levelstatic: true, levelstaticspeed: 10 }, [1, 2, 6]],
    [{ levelstatic: true, levelstaticspeed: 10, startinglevel: 4 }, [4, 5, 9]],
  ])('with %j the levels after 0, 10 and 50 lines are %j', (stated, levels) => {
    const options = v.parse(OptionsSchema, { seed: 1, handling: {}, levels: true, ...stated });
    expect([0, 10, 50].map((lines) => levelAfter(options, lines))).toEqual(levels);
  });

  test.each([
    [true, true],
    [false, false],
  ])('with gravitymay20g %s, a piece under more than 20 rows a frame appears on the floor: %s', (option, isDown) => {
    const file = tetrioFile({ names: ['solo'], pieces: 2, options: { g: 21, gravitymay20g: option } });
    const drop = file.replay.events.find(({ data }) => data.key === 'hardDrop');
    const rerun = read(file).rounds[0][0].start(() => {});
    // Half a frame after the second piece has appeared.
    rerun.playTo(((drop.frame + 0.9) * 1000) / 60);
    expect(rerun.position.piece.y < 5).toBe(isDown);
  });

  test('Quick Play, three players, too many frames and a cut-off file are each named', () => {
    const long = tetrioFile({ pieces: 1 });
    long.replay.rounds[0][0].replay.frames = MAX_ROUND_FRAMES + 1;
    const files = [
      { ...MATCH, gamemode: 'zenith' },
      tetrioFile({ names: ['a', 'b', 'c'], pieces: 1 }),
      long,
      JSON.stringify(MATCH).slice(0, 5000),
      { a: 1 },
      'words',
    ];
    expect(files.map(problemOf)).toEqual(['quickPlay', 'manyPlayers', 'tooLong', 'cutOff', 'unknown', 'unknown']);
  });

  test('a file that was laid out anew is the same game, and another is not', () => {
    const idOf = (file) => factsOfMatch(read(file), NOW).id;
    expect(idOf(`\r\n${JSON.stringify(MATCH, null, 2)}`)).toBe(idOf(MATCH));
    expect(idOf(tetrioFile({ rounds: 3, seed: 2 }))).not.toBe(idOf(MATCH));
  });
});

describe('Jstris', () => {
  const [sprint, cheese] = [jstrisCode('sprint'), jstrisCode('cheese')];

  test('its pieces are those that the format is known to give', () => {
    expect(jstrisPieces('c07yl8j', 7, true).join('')).toBe('ISZOTLJ');
  });

  test.each([
    ['as JSON', JSON.stringify(sprint)],
    ['packed', packed(sprint)],
    ['wrapped in a message', `my run:\n> ${packed(sprint).replace(/.{60}/g, '$&\r\n> ')}\nnot bad?`],
  ])('a sprint is read %s', (_, text) => {
    const [{ discrepancy, position }] = replayed(text);
    expect([discrepancy, position.lines >= 20]).toEqual([null, true]);
  });

  test('a race names its length, and an Ultra its score', () => {
    const ultra = read({ ...sprint, c: { ...sprint.c, m: 5 << 16 } });
    expect([read(sprint).length, read(cheese).length, ultra.mode]).toEqual([20, 10, 'ultra']);
    expect(ultra.rounds[0][0].score).toBeGreaterThan(2000);
  });

  test('a pause counts on the clock', () => {
    // A drop at 100 ms, a pause of 5,000 ms at 200, and a drop at 300.
    const bytes = Uint8Array.from(Buffer.from(['0647', '0c8f01388', '12c7', 'fff'].join(''), 'hex'));
    expect(actionsIn(bytes).map(({ time }) => time)).toEqual([100, 200, 5300]);
  });

  test('the first turn of a cheese race sees its garbage', () => {
    const [{ discrepancy, turns }] = replayed(cheese);
    expect([discrepancy, turns[0].situation.board.length, turns[0].situation.goal]).toEqual([null, 10, 'dig']);
  });

  test('a code that misses its goal or its time is not reproduced', () => {
    for (const change of [{ seed: 'other' }, { gameEnd: sprint.c.gameEnd + 5000 }])
      expect(replayed({ ...sprint, c: { ...sprint.c, ...change } })[0].discrepancy).toEqual(expect.any(String));
  });

  test.each([
    ['https://jstris.jezevec10.com/replay/123', 'jstrisLink'],
    [packed(sprint).slice(0, 300), 'codeCutOff'],
    [`N4Ig${'A'.repeat(MAX_CODE_LENGTH)}`, 'codeTooLong'],
    [JSON.stringify({ ...sprint, c: { ...sprint.c, m: 4 << 16 } }), 'jstrisMode'],
  ])('a bad code is named (%#)', (text, problem) => {
    expect(problemOf(text)).toBe(problem);
  });
});

describe('whatever is changed in a file, it is refused with a cause or played and checked', () => {
  const survives = (file) => {
    if (problemOf(file)) return;
    const match = read(file);
    expect(v.is(ImportFactsSchema, factsOfMatch(match, NOW))).toBe(true);
    for (const round of finish(playRounds(match))) {
      round.seek(round.end / 2);
      for (const { situation, played } of round.turns.flatMap((turns) => turns ?? [])) {
        expect(fits(situation.rules, parseBoard(situation.rules, situation.board), played.piece)).toBe(true);
        expect(v.is(ContestSchema, practiceFrom(situation, false).contest)).toBe(true);
      }
    }
  };
  const placesIn = (value) =>
    value && typeof value === 'object'
      ? Object.keys(value).flatMap((key) => [[value, key], ...(key === 'game' ? [] : placesIn(value[key]))])
      : [];
  const odd = fc.oneof(
    fc.constantFrom(null, undefined, -1, 0, 0.5, 1e-9, 41, 1e9, 1e300, '', [], {}, true),
    fc.nat(300),
    fc.string(),
  );

  test.each([
    ['current', tetrioFile({ pieces: 10 })],
    ['old', tetrioFile({ pieces: 10, layout: 'old' })],
    ['Jstris', jstrisCode('cheese')],
  ])('%s values', (_, original) => {
    const property = fc.property(
      fc.array(fc.tuple(fc.noBias(fc.nat()), odd), { minLength: 1, maxLength: 3 }),
      (changes) => {
        const file = structuredClone(original);
        const places = placesIn(file);
        for (const [at, value] of changes) Reflect.set(...places[at % places.length], value);
        survives(file);
      },
    );
    fc.assert(property, { seed: 1, numRuns: 400 });
  });

  test('options', () => {
    const names = fc.constantFrom(...Object.keys(OptionsSchema.entries));
    const original = tetrioFile({ pieces: 10 });
    const property = fc.property(names, odd, (name, value) => {
      const file = structuredClone(original);
      file.replay.rounds[0][0].replay.options[name] = value;
      survives(file);
    });
    fc.assert(property, { seed: 2, numRuns: 400 });
  });

  test('Jstris actions and packed letters', () => {
    const code = jstrisCode('cheese');
    const text = packed(code);
    const property = fc.property(fc.uint8Array({ maxLength: 600, size: 'max' }), fc.nat(text.length), (bytes, at) => {
      survives({ ...code, d: Buffer.from(bytes).toString('base64') });
      survives(`${text.slice(0, at)}Q${text.slice(at + 1)}`);
    });
    fc.assert(property, { seed: 3, numRuns: 300 });
  });
});

test('an import that was stored in version 1 opens', () => {
  const stored = parseImport(readFileSync('tests/fixtures/import-1/match.json', 'utf8'));
  expect([stored.players.map(({ name }) => name), replayed(stored.text).map(({ discrepancy }) => discrepancy)]).toEqual(
    [
      ['left', 'right'],
      [null, null],
    ],
  );
});

test('the headless command prints a line for each side, and fails with a cause', () => {
  const folder = newFolder();
  const run = (...args) =>
    spawnSync(process.execPath, ['--import', 'tsx', 'tools/headless/index.ts', 'import', ...args], {
      encoding: 'utf8',
    });
  const { stdout } = run(folder.write('renamed.txt', `\ufeff${JSON.stringify(MATCH)}`), '--round=1', '--review');
  const lines = stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(lines).toMatchObject([
    { round: 1, seat: 0, name: 'right', pieces: 30 },
    { round: 1, seat: 1, name: 'left' },
  ]);
  expect([lines[0].grades.length, Object.keys(lines[0].turns[0])]).toEqual([
    30,
    ['board', 'queue', 'hold', 'incoming', 'cells', 'lines', 'spin', 'ms'],
  ]);
  expect(run(folder.write('cut.ttrm', JSON.stringify(MATCH).slice(0, 999)))).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining('cut off'),
  });
});
