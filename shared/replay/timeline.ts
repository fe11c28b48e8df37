import { stackHeight } from '../engine/board';
import { startTime } from '../modes/game';
import { type Listener, positionAt, type Seat } from '../modes/mode';
import { finish, type Work } from '../work';
import { type TimedInput, unpackInputs } from './entries';
import { parsingReplay, type Replay, resultOf } from './format';
import { Playback } from './playback';
import { MAX_REPLAY_PIECES, ReplayError } from './problem';
import type { LockMark, Reel } from './reel';
import { stepTime } from './reel';

/** A seek plays at most this many entries. */
const ENTRIES_PER_SNAPSHOT = 256;
/** Even, since inputs come in pairs. */
const INPUTS_A_STEP = 4096;

/** What playing a replay through has found. */
interface Playthrough {
  readonly entries: readonly TimedInput[];
  readonly marksBySeat: readonly [LockMark[], LockMark[]];
  /** When each round of a match after the first was set up. */
  readonly rounds: number[];
  readonly snapshots: Playback[];
}

/** Throws a `ReplayError` unless the replay plays to its recorded result. */
function* verifying({ setup, inputs, rulesVersion, result }: Replay): Work<Playthrough> {
  const entries: TimedInput[] = [];
  for (let from = 0; from < inputs.length; from += INPUTS_A_STEP) {
    entries.push(...unpackInputs(setup, inputs.slice(from, from + INPUTS_A_STEP), entries.at(-1)?.time));
    yield;
  }
  const playback = Playback.fromStart(setup, entries, rulesVersion);
  const found: Playthrough = { entries, marksBySeat: [[], []], rounds: [], snapshots: [playback.clone()] };
  const mark: Listener = (event, seat, game) => {
    if (event.type === 'replaced' && game.match && seat === 0) found.rounds.push(game.time);
    if (event.type !== 'locked') return;
    const { rules, board } = positionAt(game, seat);
    const count = found.marksBySeat[seat].push({
      time: game.time,
      height: stackHeight(rules, board),
      lines: event.lines,
    });
    if (count > MAX_REPLAY_PIECES) throw new ReplayError('tooManyPieces');
  };
  while (!playback.playTo(result.timeMs, mark, ENTRIES_PER_SNAPSHOT)) {
    found.snapshots.push(playback.clone());
    yield playback.game.time / result.timeMs;
  }
  if (JSON.stringify(resultOf(playback.game)) !== JSON.stringify(result)) throw new ReplayError('altered');
  return found;
}

/** A replay that is played through and found true, with snapshots for seeking. */
export class Timeline implements Reel {
  readonly entries: Playthrough['entries'];
  readonly marksBySeat: Playthrough['marksBySeat'];
  /** The left or only seat's. */
  readonly marks: readonly LockMark[];
  readonly rounds: readonly number[];
  readonly start: number;
  readonly end: number;
  private readonly snapshots: readonly Playback[];

  /** Throws a `ReplayError` unless the replay plays to its recorded result. */
  constructor(
    readonly replay: Replay,
    found: Playthrough = finish(verifying(replay)),
  ) {
    ({ entries: this.entries, marksBySeat: this.marksBySeat, rounds: this.rounds, snapshots: this.snapshots } = found);
    [this.marks] = this.marksBySeat;
    this.start = startTime(replay.setup);
    this.end = replay.result.timeMs;
  }

  static open(text: string): Timeline {
    return finish(Timeline.reading(text));
  }

  static *reading(text: string): Work<Timeline> {
    const replay = yield* parsingReplay(text);
    return new Timeline(replay, yield* verifying(replay));
  }

  /** Plays it through for a listener. */
  *playing(listen: Listener): Work {
    const playback = this.fromStart();
    while (!playback.playTo(this.end, listen, ENTRIES_PER_SNAPSHOT)) yield playback.game.time / this.end;
  }

  fromStart(): Playback {
    return Playback.fromStart(this.replay.setup, this.entries, this.replay.rulesVersion);
  }

  /** The game as it stood at `time`, ready to play on. */
  seek(time: number): Playback {
    const target = Math.min(Math.max(time, this.start), this.end);
    const playback = (this.snapshots.findLast(({ game }) => game.time <= target) as Playback).clone();
    playback.playTo(target);
    return playback;
  }

  step(time: number, direction: 1 | -1, seat: Seat = 0): number {
    return stepTime(this, time, direction, seat);
  }
}
