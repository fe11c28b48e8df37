import { expect, test } from 'vitest';
import { routeOf } from '../shared/bot/reach';
import { think } from '../shared/bot/search';
import { advise, candidatesIn, reviewPlacement } from '../shared/coach';
import { fits } from '../shared/engine/piece';
import { play, playLine } from '../shared/engine/play';
import { positionOf } from '../shared/engine/situation';
import { viewAt } from '../shared/modes';
import { practiceFrom } from '../shared/modes/practice';
import { Timeline } from '../shared/replay/timeline';
import { modern } from '../shared/rules/modern';
import { DOUBLE, DOUBLE_SLOT, situationWith } from './bot/support';
import { scene } from './support';

const O = { piece: { kind: 'O', rotation: 0, x: 0, y: 0 }, spin: 'none' };

test('playing a placement changes nothing, and brings no new piece into view', () => {
  const situation = situationWith({ board: DOUBLE_SLOT, queue: 'OTS', incoming: 6 });
  const copy = structuredClone(situation);
  expect(play(situation, DOUBLE).after).toMatchObject({
    board: ['LLLL......'],
    queue: 'S',
    hold: 'O',
    incoming: 2,
    backToBack: true,
  });
  expect(situation).toEqual(copy);
});

test('waiting garbage rises sealed, eight rows at most, and never clears', () => {
  const [first, second] = playLine(situationWith({ queue: 'OO', incoming: 9 }), [
    O,
    { ...O, piece: { ...O.piece, x: 2, y: 8 } },
  ]);
  expect([first.rose, first.after.incoming, second.lock.lines]).toEqual([8, 1, 0]);
  expect(second.after.board).toEqual(['OOOO......', 'OOOO......', ...Array(9).fill('##########')]);
});

test.each(['modern', 'league'])(
  'in %s three lines differ at once, and can be played over the garbage that rises',
  (rules) => {
    const situation = situationWith({ rules, board: ['LLL...JJ..'], queue: 'SZOLJI', incoming: 10 });
    const found = candidatesIn(situation);
    expect(new Set(found.map(({ placements }) => JSON.stringify(placements[0]))).size).toBe(3);
    expect(found.map(({ loss }) => loss)).toEqual([
      0,
      ...found
        .slice(1)
        .map(({ loss }) => loss)
        .sort((a, b) => a - b),
    ]);
    for (const { before, placement } of found.flatMap(({ placements }) => playLine(situation, placements))) {
      expect(fits(before.rules, positionOf(before).board, placement.piece)).toBe(true);
      expect(routeOf(before, placement)).not.toBeNull();
    }
  },
);

test('Practice from a match keeps the waiting garbage, with its holes and its cap, and replays', () => {
  const match = scene({ contest: { mode: 'versus', level: 1 } });
  match.at(0);
  match.position().garbage = [
    { rows: 7, hole: 2, readyAt: 0 },
    { rows: 3, hole: 8, readyAt: 0 },
  ];
  const { contest, seed } = practiceFrom(viewAt(match.game, 0), false);
  const practice = scene({ contest, seed });
  for (const each of [match, practice]) each.tap(0, 'hard');
  expect(practice.rows().slice(-2)).toEqual(['XX.XXXXXXX', 'XXXXXXXX.X']);
  expect([practice.rows(), practice.position().queue]).toEqual([match.rows(), match.position().queue]);
  expect(new Timeline(practice.recorder.toReplay()).replay.result.board).toEqual(match.rows());
});

test('a script asks the bot and the coach with plain data', () => {
  const situation = {
    rules: modern,
    goal: 'attack',
    board: DOUBLE_SLOT,
    queue: 'TOSZLJ',
    hold: null,
    canHold: true,
    combo: 0,
    backToBack: false,
    chain: 0,
    incoming: 2,
  };
  expect([think(situation, { width: 16 })[0], advise(situation)[0]]).toEqual([DOUBLE, DOUBLE]);
  expect(reviewPlacement(situation, DOUBLE).grade).toBe('best');
});
