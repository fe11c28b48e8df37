import { spawnSync } from 'node:child_process';
import { describe, expect, test } from 'vitest';
import { think } from '../shared/bot/search';
import { coachIn, rematchStart, whatIf } from '../shared/coach/what-if';
import { nextAttackIn } from '../shared/engine/barrage';
import { ROUND_START } from '../shared/engine/phase';
import { cellsOf } from '../shared/engine/piece';
import { play, playLineUnder } from '../shared/engine/play';
import { EMPTY_LAYOUT } from '../shared/engine/position';
import { situationFrom } from '../shared/engine/situation';
import { barrageOf } from '../shared/engine/turn';
import { readMatch } from '../shared/import';
import { reproduce } from '../shared/import/reproduce';
import { CALM_PIECES, rematchFrom } from '../shared/modes/rematch';
import { Timeline } from '../shared/replay/timeline';
import { roundsIn } from '../shared/replay/turns';
import { league } from '../shared/rules/league';
import { finish } from '../shared/work';
import { recordMatch } from '../tools/bot/ladder';
import { tetrioFile } from '../tools/sample-imports';
import { newFolder } from './renderer/support';

const attack = (rows, arrivesAt, more = {}) => ({
  rows,
  hole: 0,
  sentAt: arrivesAt,
  arrivesAt,
  readyAt: arrivesAt + 333,
  ...more,
});
const barrageWith = (...attacks) => ({ attacks, lockTimes: [1000, 2000, 3000], paceMs: 500, endsAt: 3000 });
const start = (board, queue) =>
  situationFrom(league, 'attack', { ...EMPTY_LAYOUT, board, queue, phase: { ...ROUND_START, sent: 99 } });
const square = (x, y = 0) => ({ piece: { kind: 'O', rotation: 0, x, y }, spin: 'none' });
const QUAD = { piece: { kind: 'I', rotation: 1, x: 7, y: 0 }, spin: 'none' };
const QUAD_READY = ['I.........', ...Array(4).fill('LLLLLLLLL.')];

describe('a line under the rival’s attacks', () => {
  test.each([
    [667, 3, 0],
    [668, 0, 3],
    [1001, 0, 0],
  ])('three rows that arrive at %i ms: %i rise at the first lock, and %i wait', (arrivesAt, rose, incoming) => {
    expect(play(start([], 'OO'), square(4), barrageWith(attack(3, arrivesAt)))).toMatchObject({
      rose,
      after: { incoming },
    });
  });

  test.each([
    [999, 2],
    [1000, 6],
  ])('of six rows that left at %i ms, a quad at 1,000 lets %i through', (sentAt, rose) => {
    const barrage = barrageWith(attack(6, 1100, { sentAt }));
    const { after } = play(start(QUAD_READY, 'IOO'), QUAD, barrage);
    expect([after.incoming, play(after, square(4), barrage).rose]).toEqual([0, rose]);
  });

  test('keeps its place on the stack while rows that it did not foresee rise under it', () => {
    const steps = playLineUnder(barrageWith(attack(2, 0), attack(1, 1500, { hole: 9 })), start([], 'OOOO'), [
      square(4),
      square(4, 2),
      square(2),
    ]);
    expect(steps.at(-1).after.board).toEqual([
      '....OO....',
      '....OO....',
      '..OOOO....',
      '..OOOO....',
      '.XXXXXXXXX',
      '.XXXXXXXXX',
      'XXXXXXXXX.',
    ]);
  });

  test('is told which attack comes next', () => {
    const barrage = barrageWith(attack(1, 900), attack(2, 2100), attack(3, 2900), attack(4, 3001));
    expect([0, 1, 2, 3].map((pieces) => nextAttackIn(barrage, { ...ROUND_START, pieces, ms: 1000 * pieces }))).toEqual([
      { rows: 1, pieces: 0 },
      { rows: 5, pieces: 1 },
      { rows: 5, pieces: 0 },
      { rows: 4, pieces: 0 },
    ]);
  });
});

const shown = (turns) => turns.slice(1).map(({ situation }) => situation.board);
const ownPlay = (turns, barrage, from) =>
  whatIf(rematchFrom(turns, barrage, from), (_, index) => turns[from + index]?.played);

describe.each(['modern', 'league'])('our own match under %s rules', (rules) => {
  const recorder = recordMatch([2, 3.6], 5, { rules });
  const timeline = new Timeline(recorder.toReplay());
  const rounds = [0, 1].flatMap((seat) =>
    finish(roundsIn(timeline, seat)).map((turns, round) => {
      const { received, ms, winner } = recorder.game.match.rounds[round];
      return { turns, barrage: barrageOf(turns, received[seat], ms), hasWon: winner === seat };
    }),
  );

  test('gives the same boards and the same end from any piece', () => {
    for (const { turns, barrage, hasWon } of rounds) {
      for (let from = 0; from < turns.length; from += 5) {
        const { boards, survived } = ownPlay(turns, barrage, from);
        expect([boards.slice(0, -1), survived]).toEqual([shown(turns.slice(from)), hasWon ? null : false]);
      }
    }
  });

  test('is survived seven pieces after its end and its last garbage, and all its rows are received', () => {
    const { turns, barrage } = rounds.find(({ hasWon }) => hasWon);
    const calm = [];
    const { survived, received } = whatIf(rematchFrom(turns, barrage, 0), (situation, index) => {
      calm.push(index >= turns.length && situation.incoming === 0);
      return turns[index]?.played ?? think(situation, { width: 6 })[0];
    });
    expect([survived, received]).toEqual([true, barrage.attacks.reduce((sum, { rows }) => sum + rows, 0)]);
    expect(calm.filter(Boolean).length).toBeGreaterThanOrEqual(CALM_PIECES);
    expect(calm.filter(Boolean).length).toBeLessThanOrEqual(CALM_PIECES + 1);
  });

  test('has a rematch that begins 20 to 40 pieces before the end, which the coach plays to a verdict', () => {
    const { turns, barrage } = rounds.find(({ hasWon }) => !hasWon);
    const from = rematchStart(turns);
    expect(turns.length - from).toBeGreaterThanOrEqual(Math.min(20, turns.length));
    expect(turns.length - from).toBeLessThanOrEqual(40);
    expect(coachIn(rematchFrom(turns, barrage, from)).survived).toBeTypeOf('boolean');
  });
});

test.each(['current', 'old'])(
  'an import in the %s layout gives its own boards, with more pieces than a turn keeps',
  (layout) => {
    const match = readMatch(JSON.stringify(tetrioFile({ layout, pieces: 100 })));
    const { turns, barrage } = finish(reproduce(match.rounds[0][0], match.goal));
    const { boards, received } = ownPlay(turns, barrage, 0);
    expect([boards.slice(0, -1), received]).toEqual([shown(turns), 22]);
  },
);

describe('headless whatif', () => {
  const file = tetrioFile({ pieces: 20 });
  const { turns } = finish(reproduce(readMatch(JSON.stringify(file)).rounds[0][1], 'attack'));
  const own = turns
    .slice(5, 12)
    .map(({ played }) => ({ cells: cellsOf(league, played.piece).toReversed(), spin: played.spin }));
  const run = (flags, ...lines) =>
    spawnSync(
      process.execPath,
      ['--import', 'tsx', 'tools/headless/index.ts', 'whatif', newFolder().write('m.ttrm', file), ...flags.split(' ')],
      {
        input: lines.map((placements) => JSON.stringify({ placements })).join('\n'),
        encoding: 'utf8',
      },
    );

  test('answers each line', () => {
    const lifted = [{ cells: own[0].cells.map(([x, y]) => [x, y + 9]) }];
    const scattered = [{ cells: [0, 2, 4, 6].map((x) => [x, 9]) }];
    const { stdout } = run('--round=0 --seat=1 --from=5', own, 'coach', [], lifted, scattered, 'bot');
    expect(
      stdout
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line)),
    ).toMatchObject([
      { boards: shown(turns.slice(5, 13)), received: 2, survived: null },
      { received: 4, survived: true },
      { boards: [], received: 0, survived: null },
      { error: 'placements.0: nothing holds it up' },
      { error: expect.stringMatching(/^placements.0: its cells are neither/) },
      { error: expect.stringContaining('"coach"') },
    ]);
  });

  test('names a flag that is out of range', () => {
    expect(run('--round=0 --seat=1 --from=20')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('--from must be a whole number from 0 to 19'),
    });
  });
});
