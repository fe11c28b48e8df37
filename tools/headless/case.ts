import * as v from 'valibot';
import { ACTIONS, act, spawnNext } from '../../shared/engine/actions';
import { boardProblem, formatBoard } from '../../shared/engine/board';
import type { GameEvent, Host } from '../../shared/engine/events';
import { cellsOf } from '../../shared/engine/piece';
import { createPosition, EMPTY_LAYOUT, type Layout, type Position } from '../../shared/engine/position';
import { RULESETS } from '../../shared/rules';
import { type Kind, RULES_IDS, type Spin } from '../../shared/rules/ruleset';
import { parseOrExplain } from './lines';

const INPUTS = [...ACTIONS, 'pause', 'continue', 'restart'] as const;

const CaseSchema = v.object({
  rules: v.picklist(RULES_IDS),
  queue: v.pipe(v.string(), v.regex(/^[IJLOSTZ]+$/, 'it must be one or more of the letters IJLOSTZ')),
  board: v.optional(v.array(v.string()), []),
  inputs: v.pipe(
    v.optional(v.string(), ''),
    v.transform((text) => text.split(/\s+/).filter(Boolean)),
    v.array(v.picklist(INPUTS)),
  ),
});

/** Plays a case's untimed inputs. Throws an error that names the cause if it is not a valid case. */
export function playCase(
  value: unknown,
  listen: (event: GameEvent, position: Position) => void,
): { position: Position; paused: boolean } {
  const { rules: rulesId, queue, board, inputs } = parseOrExplain(CaseSchema, value);
  const rules = RULESETS[rulesId];
  const problem = boardProblem(rules, board);
  if (problem) throw new Error(problem);

  let position: Position;
  let paused = false;
  const host: Host = { emit: (event) => listen(event, position) };
  const begin = (layout: Layout): Position => {
    position = createPosition(rules, [...queue] as Kind[], layout);
    position.levelsUp = true;
    paused = false;
    spawnNext(position, host);
    return position;
  };
  position = begin({ ...EMPTY_LAYOUT, board });
  for (const input of inputs) {
    if (input === 'restart') begin({ ...EMPTY_LAYOUT, drawn: position.drawn });
    else if (input === 'pause' || input === 'continue') paused = input === 'pause' && !position.over;
    else if (!paused) act(position, input, host);
  }
  return { position, paused };
}

/** The state after a case's inputs. */
export function runCase(value: unknown): Record<string, unknown> {
  let spin: Spin = 'none';
  const { position, paused } = playCase(value, (event, { pieces }) => {
    if (event.type === 'locked') spin = event.spin;
    else if (pieces === 0) spin = 'none';
  });
  const { rules, board, piece, queue, score, lines, hold, attack, over } = position;
  return {
    status: over ? 'over' : paused ? 'paused' : 'playing',
    board: formatBoard(rules, board),
    piece: piece && { kind: piece.kind, cells: cellsOf(rules, piece) },
    next: queue[0],
    score,
    lines,
    ...(rules.id === 'modern' && { hold, attack, spin }),
  };
}
