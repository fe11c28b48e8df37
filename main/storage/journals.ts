import { copyFile, readdir, rm, stat } from 'node:fs/promises';
import { basename, join } from 'node:path';
import type { Notice } from '../../shared/bridge';
import { startTime } from '../../shared/modes/game';
import { decodeText } from '../../shared/records/text';
import type { Header } from '../../shared/replay/format';
import { type Chunk, parseJournal, type Unfinished } from '../../shared/replay/journal';
import { ReplayError } from '../../shared/replay/problem';
import { branchId, continues } from '../../shared/replay/progress';
import { asidePath, causeOf, Queue, readBounded, stampOf } from './files';
import { JournalFile, MAX_JOURNAL_BYTES } from './journal-file';
import { renamePatiently } from './rename';

interface Found {
  readonly path: string;
  readonly game: Unfinished;
  /** Null if lines cannot simply be added to the file. */
  readonly stamp: string | null;
}

/** The games in progress. A file is known by what it holds, whatever its name. */
export class Journals {
  private readonly open = new Map<string, JournalFile>();
  private readonly queue = new Queue();

  constructor(
    private readonly folder: string,
    private readonly notify: (notice: Notice) => void,
  ) {}

  /** In the order in which they were last played. After a crash of the page it also has what the disk refused. */
  load(): Promise<Unfinished[]> {
    return this.queue.run(async () => {
      const known = new Set([...this.open.values()].flatMap(({ path, copies }) => [path, ...copies]));
      const paths = (await readdir(this.folder).catch(() => []))
        .map((file) => join(this.folder, file))
        .filter((path) => /\.jsonl$/i.test(path) && !known.has(path));
      const found = (await Promise.all(paths.map((path) => this.read(path)))).flat();
      for (const file of found.sort((a, b) => b.game.time - a.game.time || b.game.inputs.length - a.game.inputs.length))
        this.adopt(file);
      // Branches go first: one may still lie under the name that the game it came from is about to take.
      for (const journal of [...this.open.values()].reverse()) if (journal.copies.length > 0) await journal.write();
      const timed = this.all.map(async ({ game, path }) => ({
        game,
        playedAt: await stat(path).then(({ mtimeMs }) => mtimeMs, Date.now),
      }));
      return (await Promise.all(timed))
        .sort((a, b) => a.playedAt - b.playedAt || Date.parse(a.game.header.date) - Date.parse(b.game.header.date))
        .map(({ game }) => ({ ...game, inputs: [...game.inputs] }));
    });
  }

  begin(header: Header): Promise<void> {
    if (this.open.has(header.id)) return Promise.resolve();
    const journal = this.start({ header, time: startTime(header.setup), inputs: [] }, null);
    return this.queue.run(() => journal.write());
  }

  append(game: string, chunk: Chunk): Promise<void> {
    const journal = this.open.get(game);
    journal?.add(chunk);
    return this.queue.run(async () => journal?.write());
  }

  noteTail(game: string, chunk: Chunk): void {
    this.open.get(game)?.noteTail(chunk);
  }

  /** Makes every file hold its whole game, whatever has happened to it. */
  writeAll(): Promise<void> {
    return this.queue.run(async () => {
      for (const journal of [...this.open.values()]) {
        journal.takeInTail();
        await journal.write();
      }
    });
  }

  remove(game: string): Promise<void> {
    const journal = this.open.get(game);
    this.open.delete(game);
    return this.queue.run(() => journal?.remove() ?? rm(this.pathOf(game), { force: true }).catch(() => {}));
  }

  get all(): readonly JournalFile[] {
    return [...this.open.values()];
  }

  private pathOf(game: string): string {
    return join(this.folder, `${game}.jsonl`);
  }

  private start(game: Unfinished, stamp: string | null): JournalFile {
    const journal = new JournalFile(this.pathOf(game.header.id), game, stamp, this.notify);
    this.open.set(game.header.id, journal);
    return journal;
  }

  /** Of several files with one id, earlier states are copies of the furthest, and one that went another way is a game too. */
  private adopt({ path, game, stamp }: Found): void {
    let { id } = game.header;
    for (let branch = 2; this.open.has(id) && !continues((this.open.get(id) as JournalFile).game, game); branch++)
      id = branchId(game.header.id, String(branch));
    const isInPlace = path === this.pathOf(id);
    const journal =
      this.open.get(id) ?? this.start({ ...game, header: { ...game.header, id } }, isInPlace ? stamp : null);
    if (!this.all.some((other) => other.path === path)) journal.copies.push(path);
  }

  private async read(path: string): Promise<Found[]> {
    const file = basename(path);
    const aside = asidePath(path, 'txt');
    const keptAs = (work: Promise<void>): Promise<string | null> =>
      work.then(
        () => basename(aside),
        () => null,
      );
    try {
      const stamp = await stampOf(path);
      const bytes = await readBounded(path, MAX_JOURNAL_BYTES);
      const { game, good, isDamaged } = parseJournal(decodeText(bytes));
      if (isDamaged) this.notify({ type: 'damaged', file, keptAs: await keptAs(copyFile(path, aside)) });
      return [{ path, game, stamp: bytes.equals(Buffer.from(good)) ? stamp : null }];
    } catch (error) {
      if (!(error instanceof ReplayError)) this.notify({ type: 'unreadable', file, cause: causeOf(error) });
      else if (error.problem === 'newer') this.notify({ type: 'newer', file });
      else this.notify({ type: 'ruined', file, keptAs: await keptAs(renamePatiently(path, aside)) });
      return [];
    }
  }
}
