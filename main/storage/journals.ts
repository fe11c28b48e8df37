import { appendFile, copyFile, readdir, rename, rm, truncate } from 'node:fs/promises';
import { basename, join } from 'node:path';
import type { Notice } from '../../shared/bridge';
import { decodeText } from '../../shared/records/text';
import type { Header } from '../../shared/replay/format';
import { type Chunk, journalLine, parseJournal, type Unfinished } from '../../shared/replay/journal';
import { ReplayError } from '../../shared/replay/problem';
import { asidePath, causeOf, Queue, readBounded, writeAtomically } from './files';

const MAX_BYTES = 128 * 1024 * 1024;
/** A killed program loses nothing that was appended; only a power cut needs the flush. */
const FLUSH_EVERY_MS = 2000;

interface OpenJournal {
  /** Bytes known to be on disk, and the lines that have yet to follow them. */
  size: number;
  pending: string;
  failing: boolean;
  flushedAt: number;
}

/** Games in progress, one file each. A file only grows, so saving a piece costs the same in any game. */
export class Journals {
  private readonly open = new Map<string, OpenJournal>();
  private readonly queue = new Queue();

  constructor(
    private readonly folder: string,
    private readonly notify: (notice: Notice) => void,
  ) {}

  /** Oldest first. */
  load(): Promise<Unfinished[]> {
    return this.queue.run(async () => {
      const files = (await readdir(this.folder).catch(() => [])).filter((file) => file.endsWith('.jsonl'));
      const games = await Promise.all(files.map((file) => this.read(join(this.folder, file))));
      return games.flat().sort((a, b) => Date.parse(a.header.date) - Date.parse(b.header.date));
    });
  }

  begin(header: Header): Promise<void> {
    if (this.open.has(header.id)) return Promise.resolve();
    this.open.set(header.id, { size: 0, pending: '', failing: false, flushedAt: Date.now() });
    return this.append(header.id, header);
  }

  append(game: string, line: Header | Chunk): Promise<void> {
    const journal = this.open.get(game);
    if (!journal) return Promise.resolve();
    journal.pending += journalLine(line);
    return this.queue.run(() => this.write(this.pathOf(game), journal));
  }

  remove(game: string): Promise<void> {
    this.open.delete(game);
    // A journal that stays behind is filed again at the next start, which changes nothing.
    return this.queue.run(() => rm(this.pathOf(game), { force: true }).catch(() => {}));
  }

  private pathOf(game: string): string {
    return join(this.folder, `${game}.jsonl`);
  }

  private async write(path: string, journal: OpenJournal): Promise<void> {
    const text = journal.pending;
    if (!text) return;
    try {
      if (journal.size === 0) {
        await writeAtomically(path, text);
      } else {
        // A failed append may have left half a line.
        if (journal.failing) await truncate(path, journal.size);
        const flush = Date.now() - journal.flushedAt > FLUSH_EVERY_MS;
        await appendFile(path, text, { flush });
        if (flush) journal.flushedAt = Date.now();
      }
      journal.size += Buffer.byteLength(text);
      journal.pending = journal.pending.slice(text.length);
      journal.failing = false;
    } catch (error) {
      if (!journal.failing) this.notify({ type: 'notSaved', file: basename(path), cause: causeOf(error) });
      journal.failing = true;
    }
  }

  private async read(path: string): Promise<Unfinished[]> {
    const file = basename(path);
    const aside = asidePath(path, 'txt');
    try {
      const bytes = await readBounded(path, MAX_BYTES);
      const text = decodeText(bytes);
      const { game, good } = parseJournal(text);
      if (path !== this.pathOf(game.header.id)) throw new ReplayError('altered');
      const size = Buffer.byteLength(good);
      // Half a last line is what a kill leaves. Whole lines that were dropped are damage.
      if (
        text
          .trimEnd()
          .split('\n')
          .filter((line) => line.trim()).length > good.split('\n').length
      ) {
        await copyFile(path, aside);
        this.notify({ type: 'damaged', file, keptAs: basename(aside) });
      }
      const isPrefix = bytes.subarray(0, size).equals(Buffer.from(good));
      const state = isPrefix
        ? { size, pending: '', failing: size < bytes.length }
        : { size: 0, pending: good, failing: false };
      this.open.set(game.header.id, { ...state, flushedAt: 0 });
      return [game];
    } catch (error) {
      if (!(error instanceof ReplayError)) this.notify({ type: 'unreadable', file, cause: causeOf(error) });
      else if (error.problem === 'newer') this.notify({ type: 'newer', file });
      else
        this.notify({
          type: 'damaged',
          file,
          keptAs: await rename(path, aside).then(
            () => basename(aside),
            () => null,
          ),
        });
      return [];
    }
  }
}
