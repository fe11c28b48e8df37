// All that the coach is told beside a position. Review, the board, Hint and Try again get it here.
import type { Placement } from '../engine/piece';
import type { Step } from '../engine/play';
import type { Situation, Skills } from '../engine/situation';
import { durationOf, type Turn } from '../engine/turn';
import { lineOf, type Tree } from '../modes/tree';
import { type Circumstances, situationOn, turnsOn } from '../modes/tree-turns';
import { finish } from '../work';
import { boardLeftBy, type GameRecord, type PlayedStep, recordOf } from './game-record';
import { spinsPay } from './standards';
import { QUAD_STYLE, QUICK, WITHIN } from './tuning';

/** What one of the player's pieces did. */
export interface Sequel extends Pick<Step, 'lock'> {
  /** The garbage rows that rose before it. */
  readonly risen: number;
  readonly left: readonly string[];
}

/** What is known of a placement that was really played. It can speak for the placement, and never against it. */
export interface Context {
  /** The pieces that followed it. */
  readonly continuation: readonly Sequel[];
  readonly isQuick?: boolean;
}

export type Question = [situation: Situation, played: Placement, context: Context];

/** The last few of its round. */
function stepsBefore({ steps }: GameRecord, index: number): PlayedStep[] {
  const past = steps.slice(Math.max(0, index - QUAD_STYLE.pieces), index);
  return past.slice(
    Math.max(
      0,
      past.findLastIndex(({ isFirst }) => isFirst),
    ),
  );
}

export function continuationOf({ steps }: GameRecord, index: number, most = WITHIN.setUp): Sequel[] {
  const sequels: Sequel[] = [];
  for (const step of steps.slice(index + 1, index + 1 + most)) {
    if (step.risen === null) break;
    sequels.push({ lock: step.lock, risen: step.risen, left: boardLeftBy(step) });
  }
  return sequels;
}

/** Only the past counts, so that the advice before a piece and its grade afterwards agree. */
function stacksForQuads(situation: Situation, past: readonly Step[]): boolean {
  const rows = situation.board.filter((row) => !row.includes('X')).slice(-QUAD_STYLE.rows);
  const gaps = rows.flatMap((row) => [...row.matchAll(/\./g)].map(({ index }) => index));
  const waitsForI = gaps.length === QUAD_STYLE.rows && new Set(gaps).size === 1;
  if (situation.goal === 'sprint') return waitsForI || past.some(({ lock }) => lock.lines === 4);
  const hasSpun = past.some(({ lock }) => lock.lines > 0 && lock.spin === 'full');
  return spinsPay(situation) && !hasSpun && (waitsForI || past.length >= QUAD_STYLE.pieces);
}

/** A situation that follows on the first `count` pieces of a record. One that names its own style keeps that. */
export function situationAfter(record: GameRecord, count: number, situation: Situation, skills?: Skills): Situation {
  const past = record.steps[count]?.isFirst ? [] : stepsBefore(record, count);
  return { ...situation, stacksForQuads: situation.stacksForQuads ?? stacksForQuads(situation, past), skills };
}

export function questionAt(record: GameRecord, index: number, skills?: Skills): Question {
  const turn = record.turns[index] as Turn;
  const isQuick = turn.time !== undefined && durationOf(turn) <= Math.min(QUICK.ms, QUICK.ofUsual * record.usualMs);
  const context = { continuation: continuationOf(record, index), isQuick };
  return [situationAfter(record, index, turn.situation, skills), turn.played, context];
}

/** Edits take no turn, so a line is read further back than its style looks. */
const recordOn = (tree: Tree, ahead: number, circumstances: Circumstances): GameRecord =>
  finish(recordOf([turnsOn(lineOf(tree, 2 * QUAD_STYLE.pieces, ahead), circumstances)]));

/** The position that a tree is held at. */
export function situationAt(tree: Tree, circumstances: Circumstances): Situation {
  const past = recordOn(tree, 0, circumstances);
  return situationAfter(past, past.turns.length, situationOn(tree, circumstances));
}

/** The move that led there. */
export function questionOn(tree: Tree, circumstances: Circumstances): Question {
  const index = recordOn(tree, 0, circumstances).turns.length - 1;
  return questionAt(recordOn(tree, WITHIN.setUp, circumstances), index);
}
