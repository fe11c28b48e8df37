import { readFileSync } from 'node:fs';
import { formatBoard } from '../shared/engine/board';
import { DEFAULT_HANDLING } from '../shared/engine/handling';
import { cellsOf } from '../shared/engine/piece';
import { EMPTY_LAYOUT } from '../shared/engine/position';
import { buttonInput } from '../shared/replay/entries';
import { createHeader } from '../shared/replay/format';
import { Recorder } from '../shared/replay/recorder';

export function readCases(name) {
  const text = readFileSync(new URL(`../cases/${name}.jsonl`, import.meta.url), 'utf8');
  return text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}

export function setupFor(contest, seed = 1, handling = {}) {
  return { contest, seed, seedChosen: false, handling: { ...DEFAULT_HANDLING, ...handling } };
}

export const CONTESTS = [
  { mode: 'classic' },
  { mode: 'marathon', endless: false, level: 1 },
  { mode: 'marathon', endless: true, level: 15 },
  { mode: 'sprint' },
  { mode: 'ultra' },
  { mode: 'dig', rows: 18 },
  { mode: 'versus', level: 1 },
  { mode: 'practice', rules: 'modern', gravity: true },
  { mode: 'practice', rules: 'classic', gravity: false },
];

export function record(contest, seed = 1, handling = {}) {
  return new Recorder(createHeader('1-test', '2026-01-01T00:00:00.000Z', setupFor(contest, seed, handling)));
}

/** A game with a chosen board and queue, and the means to play it by the millisecond. */
export function scene({
  rules = 'modern',
  board = [],
  queue = 'TTTTTTTT',
  handling = {},
  gravity = true,
  contest,
  seed,
} = {}) {
  const layout = { ...EMPTY_LAYOUT, board, queue };
  const recorder = record(contest ?? { mode: 'practice', rules, gravity, layout }, seed, handling);
  const { game } = recorder;
  recorder.advance(game.time);
  const position = (seat = 0) => game.players[seat].position;
  const cells = () => cellsOf(position().rules, position().piece);
  return {
    recorder,
    game,
    position,
    cells,
    left: () => Math.min(...cells().map(([x]) => x)),
    bottom: () => cells()[0][1],
    rows: (seat) => formatBoard(position(seat).rules, position(seat).board),
    at: (time) => recorder.advance(time),
    down: (time, button) => recorder.input(time, buttonInput(0, button, true)),
    up: (time, button) => recorder.input(time, buttonInput(0, button, false)),
    tap(time, buttons, seat = 0) {
      for (const button of buttons.split(' ')) recorder.tap(time, button, seat);
    },
  };
}
