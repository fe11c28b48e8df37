// Recorded games for the tests and the benchmark, played by a quick and shallow bot.
import { pathTo } from '../shared/bot/path';
import { think } from '../shared/bot/search';
import { coveredBy } from '../shared/coach/facts/cover';
import { isUnsteered } from '../shared/coach/facts/misdrop';
import { QUICK } from '../shared/coach/tuning';
import type { Action } from '../shared/engine/actions';
import { type Button, DEFAULT_HANDLING, type Handling } from '../shared/engine/handling';
import { tapsFor } from '../shared/engine/keys';
import type { Placement } from '../shared/engine/piece';
import { play } from '../shared/engine/play';
import type { Position } from '../shared/engine/position';
import { type Situation, viewOf } from '../shared/engine/situation';
import { goalOf } from '../shared/modes';
import { soloist } from '../shared/modes/mode';
import type { Contest } from '../shared/modes/setup';
import { createHeader } from '../shared/replay/format';
import { Recorder } from '../shared/replay/recorder';

/** One tap of soft drop reaches the floor, and no tap is long enough to repeat. */
export const TAPPING: Handling = { ...DEFAULT_HANDLING, softDropMs: 0, dasMs: 500 };

/** A route that stays right even if gravity takes a step on the way. */
function isSturdy(position: Position, path: readonly Action[]): boolean {
  if (position.rules.timing.lockDelay) return !path.includes('soft');
  return !path.includes('sink') && path.filter((action) => action === 'soft').length <= 1;
}

type Choices = (situation: Situation) => Placement[];

const sound =
  (width: number): Choices =>
  (situation) =>
    think(situation, { width, depth: 3 });

/** Steered, and with cells left under it: first those that leave the number nearest to four. */
export const burying: Choices = (situation) => {
  const missOf = (played: Placement): number => Math.abs(coveredBy(play(situation, played)).length - 4);
  return think(situation, { width: 200, depth: 1 })
    .filter((played) => played.piece.kind === situation.queue[0] && !isUnsteered({ situation, played }))
    .sort((a, b) => missOf(a) - missOf(b));
};

/** The buttons to tap, with `TAPPING`, for a sound placement of the current piece. */
export const plannedButtons = (contest: Contest, position: Position, width = 6): Button[] =>
  buttonsFor(contest, position, sound(width));

function buttonsFor(contest: Contest, position: Position, choices: Choices): Button[] {
  const situation = viewOf(position, goalOf(contest));
  // Classic pieces cannot turn on the top row, so they first take a step down.
  const lowered =
    position.rules.timing.lockDelay || !position.piece
      ? position
      : { ...position, piece: { ...position.piece, y: position.piece.y - 1 } };
  for (const placement of choices(situation)) {
    const path = pathTo(lowered, placement);
    if (!path || !isSturdy(position, path)) continue;
    const buttons = position.rules.timing.lockDelay
      ? path.map((action) => (action === 'sink' ? 'soft' : action) as Button)
      : tapsFor(lowered, path);
    return lowered === position ? buttons : ['soft', ...buttons];
  }
  return ['hard'];
}

export interface Sample {
  seed?: number;
  pieces?: number;
  msPerPiece?: number;
  date?: string;
  /** Pieces, by their index, that are dropped where they spawn. */
  careless?(index: number): boolean;
  /** Pieces that are thought about, and then put where they bury cells. */
  errs?(index: number): boolean;
  until?(recorder: Recorder): boolean;
}

/** Plays until the game ends, or `pieces` are placed, or `until` holds. */
export function sampleGame(contest: Contest, sample: Sample = {}): Recorder {
  const { seed = 1, pieces = Infinity, msPerPiece = 400, date = '2026-01-01T12:00:00.000Z' } = sample;
  const { careless, errs, until } = sample;
  const id = `${date.replace(/\D/g, '')}-${contest.mode}-${seed}`;
  const recorder = new Recorder(createHeader(id, date, { contest, seed, seedChosen: false, handling: TAPPING }));
  const { game } = recorder;
  recorder.advance(0);
  for (let index = 0; index < pieces && !game.outcome && !until?.(recorder); index++) {
    // Deciding and acting in one instant keeps the plan true, wherever gravity has taken the piece.
    recorder.advance(game.time + msPerPiece + (errs?.(index) ? QUICK.ms : 0));
    const choices = errs?.(index) ? burying : sound(6);
    const buttons: Button[] = careless?.(index) ? ['hard'] : buttonsFor(contest, soloist(game).position, choices);
    for (const button of buttons) recorder.tap(game.time, button);
  }
  return recorder;
}
