import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { fullRows } from '../shared/engine/board';
import { BUTTONS } from '../shared/engine/handling';
import { cellsOf, fits } from '../shared/engine/piece';
import { clonePosition, EMPTY_LAYOUT } from '../shared/engine/position';
import { rulesOf, viewAt } from '../shared/modes';
import { practiceFrom } from '../shared/modes/practice';
import { buttonInput } from '../shared/replay/entries';
import { checkOf, formatReplay } from '../shared/replay/format';
import { journalLine, parseJournal } from '../shared/replay/journal';
import { Playback } from '../shared/replay/playback';
import { ReplayError } from '../shared/replay/problem';
import { Recorder } from '../shared/replay/recorder';
import { Timeline } from '../shared/replay/timeline';
import { plannedButtons } from '../tools/sample-games';
import { CONTESTS, record } from './support';

fc.configureGlobal({ seed: 20_260_101, numRuns: 12 });

const handling = fc.record({ dasMs: fc.nat(200), arrMs: fc.nat(40), softDropMs: fc.nat(40), dasCutMs: fc.nat(50) });

/** Random keys, with sound placements among them so that games last and lines clear. */
function scripts(contest) {
  const seat = fc.nat(contest.mode === 'versus' ? 1 : 0);
  const row = 'X'.repeat(rulesOf(contest).width - 1);
  const commands = [
    { type: 'undo' },
    { type: 'redo' },
    { type: 'gravity', on: true },
    { type: 'edit', layout: { ...EMPTY_LAYOUT, board: [`${row}X`, `${row}.`], queue: 'IT' } },
  ];
  const move = fc.oneof(
    {
      weight: 12,
      arbitrary: fc.tuple(seat, fc.constantFrom(...BUTTONS), fc.boolean()).map((args) => buttonInput(...args)),
    },
    { weight: 3, arbitrary: seat },
    { weight: 1, arbitrary: handling.map((value) => ({ type: 'handling', handling: value })) },
    { weight: contest.mode === 'practice' ? 1 : 0, arbitrary: fc.constantFrom(...commands) },
  );
  return fc.record({
    seed: fc.nat(),
    steps: fc.array(fc.tuple(fc.nat(400), move), { minLength: 60, maxLength: 400, size: 'max' }),
  });
}

function play(contest, { seed, steps }, after = () => {}) {
  const recorder = record(contest, seed);
  const { game } = recorder;
  for (const [wait, move] of steps) {
    recorder.advance(game.time + wait);
    const { position } = game.players[typeof move === 'number' ? move : 0];
    if (typeof move !== 'number') recorder.input(game.time, move);
    else if (position.piece)
      for (const button of plannedButtons(contest, position, 1)) recorder.tap(game.time, button, move);
    after(recorder);
  }
  return recorder;
}

const timelineOf = (recorder) => Timeline.open(formatReplay(recorder.toReplay()));

describe.each(CONTESTS)('%j', (contest) => {
  const holds = (check, ...more) => fc.assert(fc.property(scripts(contest), ...more, (...args) => void check(...args)));

  test('a piece always has four free cells, and no full row remains', () => {
    holds((script) =>
      play(contest, script, ({ game }) => {
        for (const { rules, board, piece } of game.players.map(({ position }) => position)) {
          expect(fullRows(rules, board)).toEqual([]);
          if (piece)
            expect([new Set(cellsOf(rules, piece).map(String)).size, fits(rules, board, piece)]).toEqual([4, true]);
        }
      }),
    );
  });

  test('the same timed inputs give the same game at any frame rate', () => {
    holds(
      (script, slices) => {
        const live = play(contest, script);
        const { replay, entries, start, end } = timelineOf(live);
        const playback = Playback.fromStart(replay.setup, entries);
        for (let time = start, frame = 0; time < end; time += slices[frame++ % slices.length]) playback.playTo(time);
        playback.playTo(end);
        expect(playback.game).toEqual(live.game);
      },
      fc.array(fc.oneof(fc.constantFrom(4, 7, 17, 33), fc.integer({ min: 1, max: 3000 })), { minLength: 1 }),
    );
  });

  test('seeking, in any order, equals playing straight through', () => {
    holds(
      (script, shares) => {
        const timeline = timelineOf(play(contest, script));
        for (const time of shares.map((share) => Math.floor((timeline.end * share) / 100))) {
          const straight = Playback.fromStart(timeline.replay.setup, timeline.entries);
          straight.playTo(time);
          const sought = timeline.seek(time);
          expect(sought.game).toEqual(straight.game);
          sought.playTo(timeline.end);
        }
      },
      fc.array(fc.nat(100), { minLength: 4, maxLength: 4 }),
    );
  });

  test('a game resumed from its journal is the same game, and ends as one whole replay', () => {
    holds((script) => {
      let journal = '';
      const live = play(contest, script, (recorder) => {
        journal += journalLine(recorder.takeChunk());
      });
      const resumed = Recorder.resume(parseJournal(`${journalLine(live.header)}${journal}{"time":99`).game);
      live.releaseAll();
      expect(resumed.game).toEqual(live.game);
      expect(resumed.stats).toEqual(live.stats);
      for (const recorder of [live, resumed]) recorder.tap(recorder.game.time + 300, 'hard');
      expect(timelineOf(resumed).replay).toEqual(live.toReplay());
    });
  });

  test('Practice takes over a moment with the same pieces to come', () => {
    holds((script) => {
      const live = play(contest, { ...script, steps: script.steps.slice(0, 60) });
      const { position } = live.game.players[0];
      fc.pre(position.piece !== null);
      const taken = practiceFrom(viewAt(live.game, 0), false);
      const practice = record(taken.contest, taken.seed);
      practice.advance(0);
      const { board, queue, source, drawn, hold, piece } = practice.game.players[0].position;
      expect(position).toMatchObject({ board, queue, source, drawn, hold, piece: { kind: piece.kind } });
    });
  });

  test('a mutated file is refused or plays, and nothing else is thrown', () => {
    const change = fc.tuple(
      fc.nat(),
      fc.constantFrom('', '0', '9', '-', '"', 'null', '[]', '{}', '1e99', 'D', '2'),
      fc.nat(3),
    );
    holds(
      (script, changes) => {
        const text = formatReplay(play(contest, { ...script, steps: script.steps.slice(0, 60) }).toReplay());
        for (const [place, insert, cut] of changes) {
          const mutated = text.slice(0, place % text.length) + insert + text.slice((place % text.length) + cut);
          // With its check made good, a change reaches the engine too.
          for (const candidate of [mutated, resealed(mutated)]) {
            try {
              const timeline = Timeline.open(candidate);
              expect(timeline.seek(timeline.end).game.players[0].position.score).toBe(timeline.replay.result.score);
            } catch (error) {
              expect(error).toBeInstanceOf(ReplayError);
            }
          }
        }
      },
      fc.array(change, { minLength: 30, maxLength: 30 }),
    );
  });
});

function resealed(text) {
  try {
    const replay = JSON.parse(text);
    return JSON.stringify({ ...replay, check: checkOf(replay) });
  } catch {
    return text;
  }
}

test.each(CONTESTS.filter(({ mode }) => mode === 'practice'))('undo then redo changes nothing: %j', (contest) => {
  fc.assert(
    fc.property(scripts(contest), fc.integer({ min: 1, max: 30 }), (script, wanted) => {
      const recorder = play(contest, script);
      recorder.releaseAll();
      const { game } = recorder;
      const before = clonePosition(game.players[0].position);
      let undone = 0;
      for (; undone < wanted && game.tree.parent; undone++) recorder.input(game.time, { type: 'undo' });
      fc.pre(undone > 0);
      for (; undone > 0; undone--) recorder.input(game.time, { type: 'redo' });
      expect(game.players[0].position).toEqual(before);
    }),
  );
});
