import { appendFile, copyFile, rm } from 'node:fs/promises';
import { basename } from 'node:path';
import type { Notice } from '../../shared/bridge';
import { decodeText } from '../../shared/records/text';
import { type Chunk, journalLine, parseJournal, type Unfinished } from '../../shared/replay/journal';
import { continues } from '../../shared/replay/progress';
import { asidePath, causeOf, flushFile, readBounded, stampOf, writeAtOnce, writeAtomically } from './files';

export const MAX_JOURNAL_BYTES = 128 * 1024 * 1024;
/** A killed program loses nothing that was appended; only a power cut needs the flush. */
const FLUSH_WITHIN_MS = 1000;

/**
 * One game in progress. Its file only grows, so saving a piece costs the same in any game.
 * The whole game is also in memory, and is written afresh if the file is not as we left it.
 */
export class JournalFile {
  /** Why the file lacks some of the game, if a write has failed. */
  failure: string | null = null;
  /** Other files that hold this game or an earlier state of it. They go once this one is written. */
  readonly copies: string[] = [];
  private pending = '';
  private flushing?: NodeJS.Timeout;
  /** What has happened since the last chunk, if anything. It is written only when the game must be whole. */
  private tail: Chunk | null = null;

  /** `stamp` is the file's, if it holds exactly `game`. */
  constructor(
    readonly path: string,
    readonly game: Unfinished,
    private stamp: string | null,
    private readonly notify: (notice: Notice) => void,
  ) {}

  /** Adds the inputs from number `from` on. Those that the game already has are skipped. */
  add({ time, inputs, from = this.game.inputs.length }: Chunk): void {
    const { game } = this;
    const fresh = inputs.slice(game.inputs.length - from);
    this.tail = null;
    if (fresh.length === 0 && time <= game.time) return;
    this.pending += journalLine({ time, inputs: fresh, from: game.inputs.length });
    for (const item of fresh) game.inputs.push(item);
    game.time = time;
  }

  noteTail(chunk: Chunk): void {
    this.tail = chunk;
  }

  takeInTail(): void {
    if (this.tail) this.add(this.tail);
  }

  async write(): Promise<void> {
    const { path } = this;
    try {
      const found = await stampOf(path);
      const isAsLeft = found !== null && found === this.stamp;
      if (found !== null && !isAsLeft) await this.keepIfDifferent();
      const { pending } = this;
      this.pending = '';
      // Until the write is known to be whole, the file may hold half a line.
      this.stamp = null;
      if (!isAsLeft) {
        await writeAtomically(path, this.whole);
      } else if (pending) {
        await appendFile(path, pending);
        this.flushing ??= setTimeout(() => void this.flush(), FLUSH_WITHIN_MS).unref();
      }
      this.stamp = isAsLeft && !pending ? found : await stampOf(path);
      this.failure = null;
      await this.removeCopies();
    } catch (error) {
      if (!this.failure) this.notify({ type: 'notSaved', file: basename(path), cause: causeOf(error) });
      this.failure = causeOf(error);
    }
  }

  /** Under another name, since a write to the file itself may be under way. The next start takes the one that got further. */
  saveAtOnce(): void {
    this.takeInTail();
    const copy = this.path.replace(/\.jsonl$/, '.last.jsonl');
    if (!this.pending && this.stamp !== null) return;
    writeAtOnce(copy, this.whole);
    this.copies.push(copy);
  }

  private get whole(): string {
    const { header, time, inputs } = this.game;
    return journalLine(header) + (this.isBegun ? journalLine({ time, inputs, from: 0 }) : '');
  }

  private flush(): Promise<void> {
    this.flushing = undefined;
    return flushFile(this.path);
  }

  /** Whether there is anything in it to lose. */
  get isBegun(): boolean {
    return this.game.inputs.length > 0 || this.game.time > 0;
  }

  /** A file that stays behind is recognised at the next start, and changes nothing. */
  async remove(): Promise<void> {
    await this.keepIfDifferent()
      .then(
        () => rm(this.path, { force: true }),
        () => {},
      )
      .catch(() => {});
    await this.removeCopies();
  }

  private async removeCopies(): Promise<void> {
    for (const copy of this.copies.splice(0)) await rm(copy, { force: true }).catch(() => {});
  }

  /** A sync program may have brought the same game, played on elsewhere. The next start offers it too. */
  private async keepIfDifferent(): Promise<void> {
    if ((await stampOf(this.path)) === this.stamp) return;
    const theirs = await readBounded(this.path, MAX_JOURNAL_BYTES)
      .then((bytes) => parseJournal(decodeText(bytes)).game)
      .catch(() => null);
    if (theirs && !continues(this.game, theirs)) await copyFile(this.path, asidePath(this.path, 'jsonl', 'copy'));
  }
}
