import type { Button } from '../engine/handling';
import { heldButtons } from '../engine/player';
import { Stats } from '../engine/stats';
import { advance, applyInput, createGame, ignore } from '../modes/game';
import { type Game, type Input, type Listener, playerAt, type Seat } from '../modes/mode';
import { buttonInput, packInputs, type TimedInput, unpackInputs } from './entries';
import { createReplay, type Header, type Replay, resultOf } from './format';
import type { Chunk, Unfinished } from './journal';
import { Playback } from './playback';

/** A live game, and the list of inputs from which it can be played again. */
export class Recorder {
  readonly game: Game;
  readonly statsBySeat = [new Stats(), new Stats()] as const;
  /** The left or only seat's. */
  readonly stats = this.statsBySeat[0];
  listener: Listener = ignore;
  private entries: TimedInput[] = [];
  private savedEntries = 0;

  constructor(readonly header: Header) {
    this.game = createGame(header.setup, header.rulesVersion);
  }

  /** The game as its journal left it, with every button released. */
  static resume({ header, inputs, time }: Unfinished): Recorder {
    const recorder = new Recorder(header);
    recorder.entries = unpackInputs(header.setup, inputs);
    recorder.savedEntries = recorder.entries.length;
    new Playback(recorder.game, recorder.entries).playTo(time, recorder.observe);
    recorder.releaseAll();
    return recorder;
  }

  private readonly observe: Listener = (event, seat, game) => {
    this.statsBySeat[seat].observe(event, playerAt(game, seat), game.time);
    this.listener(event, seat, game);
  };

  advance(time: number): void {
    advance(this.game, time, this.observe);
  }

  /** An input stamped before the game's present counts from the present. */
  input(time: number, input: Input): void {
    this.advance(time);
    if (this.game.outcome) return;
    this.entries.push({ time: this.game.time, input });
    applyInput(this.game, this.game.time, input, this.observe);
  }

  tap(time: number, button: Button, seat: Seat = 0): void {
    this.input(time, buttonInput(seat, button, true));
    this.input(time, buttonInput(seat, button, false));
  }

  releaseAll(): void {
    for (const [seat, player] of this.game.players.entries()) {
      for (const button of heldButtons(player)) this.input(this.game.time, buttonInput(seat as Seat, button, false));
    }
  }

  /** The game so far, to be watched. */
  playback(): Playback {
    return Playback.fromStart(this.header.setup, this.entries, this.header.rulesVersion);
  }

  /** All that the journal does not have yet. */
  peekChunk(): Chunk {
    const inputs = packInputs(this.header.setup, this.entries, this.savedEntries);
    return { time: this.game.time, inputs, from: 2 * this.savedEntries };
  }

  /** The same, for the journal to keep. */
  takeChunk(): Chunk {
    const chunk = this.peekChunk();
    this.savedEntries = this.entries.length;
    return chunk;
  }

  /** For an abandoned game that goes on after all. Its journal begins again, and is told from its replay by one more input. */
  reopen(): void {
    this.savedEntries = 0;
    this.input(this.game.time, { type: 'handling', handling: playerAt(this.game, 0).handling });
  }

  /** A game that has not ended counts as abandoned. */
  toReplay(): Replay {
    this.advance(this.game.time);
    return createReplay(this.header, this.entries, resultOf(this.game));
  }
}
