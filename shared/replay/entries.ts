import * as v from 'valibot';
import { boardProblem } from '../engine/board';
import { BUTTONS, type Button, HandlingSchema } from '../engine/handling';
import { modeOf, rulesOf } from '../modes';
import { MAX_GAME_MS, startTime } from '../modes/game';
import type { ButtonInput, Input, Seat } from '../modes/mode';
import { ATTACK_INTERVALS, LayoutSchema, type Setup, wholeNumber } from '../modes/setup';
import { NoteSchema, StoredTreeSchema, suitsRules } from '../modes/stored-tree';
import { ReplayError } from './problem';

export interface TimedInput {
  readonly time: number;
  readonly input: Input;
}

/** Entries as stored: pairs of the milliseconds since the entry before, and a button code or a command. */
export type PackedInputs = unknown[];

const LETTERS: Record<Button, string> = {
  left: 'L',
  right: 'R',
  soft: 'S',
  hard: 'D',
  cw: 'C',
  ccw: 'A',
  flip: 'F',
  hold: 'H',
};

/** A capital is a press and a small letter a release; the right seat's codes start with 2. */
function codeOf(seat: Seat, button: Button, down: boolean): string {
  return (seat === 1 ? '2' : '') + (down ? LETTERS[button] : LETTERS[button].toLowerCase());
}

// One object for each code keeps a long game's record small.
const BUTTON_INPUTS = new Map<unknown, ButtonInput>();
for (const seat of [0, 1] as const) {
  for (const button of BUTTONS) {
    for (const down of [true, false])
      BUTTON_INPUTS.set(codeOf(seat, button, down), { type: 'button', seat, button, down });
  }
}

export function buttonInput(seat: Seat, button: Button, down: boolean): ButtonInput {
  return BUTTON_INPUTS.get(codeOf(seat, button, down)) as ButtonInput;
}

const CommandSchema = v.variant('type', [
  v.object({ type: v.literal('handling'), handling: HandlingSchema, seat: v.optional(v.literal(1)) }),
  v.object({ type: v.literal('undo') }),
  v.object({ type: v.literal('redo') }),
  v.object({ type: v.literal('go'), by: wholeNumber(-Number.MAX_SAFE_INTEGER), into: v.optional(wholeNumber()) }),
  v.object({ type: v.literal('promote') }),
  v.object({ type: v.literal('prune'), isFinal: v.optional(v.boolean()) }),
  v.object({ type: v.literal('restore') }),
  v.object({ type: v.literal('note'), text: NoteSchema }),
  v.object({ type: v.literal('open'), tree: StoredTreeSchema }),
  v.object({ type: v.literal('gravity'), on: v.boolean() }),
  v.object({ type: v.literal('edit'), layout: LayoutSchema, restart: v.optional(v.picklist(['fresh', 'unchanged'])) }),
  v.object({ type: v.literal('attacks'), every: v.picklist(ATTACK_INTERVALS) }),
]);

/** Packs the entries from index `from` on. Consecutive runs can simply be joined. */
export function packInputs(setup: Setup, entries: readonly TimedInput[], from = 0): PackedInputs {
  let last = entries[from - 1]?.time ?? startTime(setup);
  const packed: PackedInputs = [];
  for (const { time, input } of entries.slice(from)) {
    packed.push(time - last, input.type === 'button' ? codeOf(input.seat, input.button, input.down) : input);
    last = time;
  }
  return packed;
}

function readInput({ contest }: Setup, value: unknown): Input | undefined {
  const button = BUTTON_INPUTS.get(value);
  if (button) return modeOf(contest).drivers[button.seat] ? button : undefined;
  const command = v.safeParse(CommandSchema, value);
  if (!command.success) return undefined;
  const { output } = command;
  if (output.type === 'handling' && !modeOf(contest).drivers[output.seat ?? 0]) return undefined;
  if (output.type === 'open' && !suitsRules(rulesOf(contest), output.tree)) return undefined;
  return output.type === 'edit' && boardProblem(rulesOf(contest), output.layout.board) ? undefined : output;
}

/** Throws a `ReplayError` at the first pair that is not an entry. */
export function unpackInputs(setup: Setup, packed: PackedInputs, after = startTime(setup)): TimedInput[] {
  const entries: TimedInput[] = [];
  let time = after;
  for (let index = 0; index < packed.length; index += 2) {
    const wait = packed[index];
    const input = readInput(setup, packed[index + 1]);
    if (typeof wait !== 'number' || !Number.isInteger(wait) || wait < 0 || !input) throw new ReplayError('altered');
    time += wait;
    if (time > MAX_GAME_MS) throw new ReplayError('tooLong');
    entries.push({ time, input });
  }
  return entries;
}
