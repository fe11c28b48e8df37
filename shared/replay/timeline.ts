import { stackHeight } from '../engine/board';
import { startTime } from '../modes/game';
import { type Listener, positionAt, type Seat } from '../modes/mode';
import { finish, type Work } from '../work';
import { type Entry, unpackInputs } from './entries';
import { parseReplay, parsingReplay, type Replay, resultOf } from './format';
import { Playback } from './playback';
import { ReplayError } from './problem';

/** One lock. */
export interface Mark {
  readonly time: number;
  readonly height: number;
  readonly lines: number;
}

/** A seek plays at most this many entries. */
const ENTRIES_PER_SNAPSHOT = 256;
/** Even, since inputs come in pairs. */
const INPUTS_A_STEP = 4096;
/** More than five pieces a second for 24 hours. It bounds the memory that a made-up file can claim. */
const MAX_PIECES = 500_000;

/** A replay that is played through and found true, with snapshots for seeking. */
export class Timeline {
  readonly entries: readonly Entry[];
  readonly marksBySeat: readonly [Mark[], Mark[]] = [[], []];
  /** The left or only seat's. */
  readonly marks = this.marksBySeat[0];
  /** When each round of a match after the first was set up. */
  readonly rounds: number[] = [];
  readonly start: number;
  readonly end: number;
  private readonly snapshots: Playback[] = [];

  private isVerified = false;

  /** Throws a `ReplayError` unless the replay plays to its recorded result. Given `entries`, that is left to `verifying`. */
  constructor(
    readonly replay: Replay,
    entries?: readonly Entry[],
  ) {
    this.entries = entries ?? unpackInputs(replay.setup, replay.inputs);
    this.start = startTime(replay.setup);
    this.end = replay.result.timeMs;
    this.snapshots.push(this.fromStart());
    if (!entries) finish(this.verifying());
  }

  static open(text: string): Timeline {
    return new Timeline(parseReplay(text));
  }

  /** A timeline that can be played from its start at once, and has yet to be verified. */
  static *reading(text: string): Work<Timeline> {
    const replay = yield* parsingReplay(text);
    const entries: Entry[] = [];
    for (let from = 0; from < replay.inputs.length; from += INPUTS_A_STEP) {
      entries.push(
        ...unpackInputs(replay.setup, replay.inputs.slice(from, from + INPUTS_A_STEP), entries.at(-1)?.time),
      );
      yield;
    }
    return new Timeline(replay, entries);
  }

  /** Plays it through once, for its marks and snapshots. Throws a `ReplayError` if that ends in another result. */
  *verifying(): Work {
    const mark: Listener = (event, seat, game) => {
      if (event.type === 'replaced' && game.match && seat === 0) this.rounds.push(game.time);
      if (event.type !== 'locked') return;
      const { rules, board } = positionAt(game, seat);
      const marks = this.marksBySeat[seat];
      marks.push({ time: game.time, height: stackHeight(rules, board), lines: event.lines });
      if (marks.length > MAX_PIECES) throw new ReplayError('tooLong');
    };
    const playback = this.fromStart();
    while (!playback.playTo(this.end, mark, ENTRIES_PER_SNAPSHOT)) {
      this.snapshots.push(playback.clone());
      yield;
    }
    if (JSON.stringify(resultOf(playback.game)) !== JSON.stringify(this.replay.result))
      throw new ReplayError('altered');
    this.isVerified = true;
  }

  /** Plays it through for a listener. */
  *playing(listen: Listener): Work {
    const playback = this.fromStart();
    while (!playback.playTo(this.end, listen, ENTRIES_PER_SNAPSHOT)) yield;
  }

  fromStart(): Playback {
    return Playback.fromStart(this.replay.setup, this.entries, this.replay.rulesVersion);
  }

  /** The game as it stood at `time`, ready to play on. It goes no further than has been verified. */
  seek(time: number): Playback {
    const furthest = this.isVerified ? this.end : Math.max(0, this.snapshots.at(-1)?.game.time ?? 0);
    const target = Math.min(Math.max(time, this.start), furthest, this.end);
    const playback = (this.snapshots.findLast(({ game }) => game.time <= target) as Playback).clone();
    playback.playTo(target);
    return playback;
  }

  /** The time at which the piece after, or the piece before, the one at `time` begins. */
  step(time: number, direction: 1 | -1, seat: Seat = 0): number {
    const marks = this.marksBySeat[seat];
    if (direction === 1) return marks.find((mark) => mark.time > time)?.time ?? this.end;
    return marks.findLast((mark) => mark.time < time)?.time ?? 0;
  }
}

/** One seat's way through a game. */
export type Course = Pick<Timeline, 'marks' | 'end' | 'rounds'>;
