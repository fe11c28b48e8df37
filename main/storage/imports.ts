import { join } from 'node:path';
import * as v from 'valibot';
import type { ImportSummary, Notice } from '../../shared/bridge';
import { factsOfStored } from '../../shared/import';
import type { StoredImport } from '../../shared/import/stored';
import {
  formatImport,
  IMPORT_EXTENSION,
  ImportFactsSchema,
  importFileName,
  parseImport,
} from '../../shared/import/stored';
import type { ReplayProblem } from '../../shared/replay/problem';
import { MAX_REPLAY_BYTES, ReplayError } from '../../shared/replay/problem';
import { asidePath, writeAtomically } from './files';
import { Folder } from './folder';
import { renamePatiently } from './rename';
import { readParsed } from './replay-file';
import type { FolderList, Indexed } from './replay-index';

const LISTED: Indexed<ImportSummary> = {
  extension: IMPORT_EXTENSION,
  // The game is stored as a JSON string, in which one byte can become six.
  limit: 7 * MAX_REPLAY_BYTES,
  // Earlier releases listed a game without its occasion.
  schema: v.object({ ...ImportFactsSchema.entries, occasion: v.string(), file: v.string() }),
  summarise(file, text) {
    const facts = factsOfStored(parseImport(text));
    return { ...facts, occasion: facts.occasion ?? facts.id, file };
  },
};

/** The folder of games from elsewhere. Each is named by its content, so a second copy finds the first. */
export class Imports extends Folder<ImportSummary> {
  /** The files of each occasion, as last listed or stored. An earlier release kept both players' copies of a match. */
  private copies?: Map<string | undefined, string[]>;
  private readonly deletedWith = new Map<string, string[]>();

  constructor(folder: string, indexPath: string, notify: (notice: Notice) => void) {
    super(folder, indexPath, LISTED, notify);
  }

  /** Of the copies of one match, only the first by name is listed. */
  override async list(): Promise<FolderList<ImportSummary>> {
    const list = await super.list();
    const copies = new Map<string | undefined, string[]>();
    for (const { occasion, file } of list.games) copies.set(occasion, [...(copies.get(occasion) ?? []), file].sort());
    if (list.unread === 0) this.copies = copies;
    return { ...list, games: list.games.filter(({ occasion, file }) => copies.get(occasion)?.[0] === file) };
  }

  /** With its other copies, which would otherwise take its place. */
  override async delete(file: string): Promise<boolean> {
    const files = [...(this.copies?.values() ?? [])].find((copies) => copies.includes(file)) ?? [file];
    this.deletedWith.set(file, files);
    return (await Promise.all(files.map((copy) => super.delete(copy)))).every(Boolean);
  }

  override async restore(file: string): Promise<boolean> {
    const files = this.deletedWith.get(file) ?? [file];
    return (await Promise.all(files.map((copy) => super.restore(copy)))).every(Boolean);
  }

  /** A damaged copy is set aside, and one from a newer version is left alone. */
  async store(game: StoredImport): Promise<string | null> {
    if (!this.copies) await this.all();
    const [twin] = (game.occasion && this.copies?.get(game.occasion)) || [];
    if (twin && typeof (await this.queue.run(() => this.stored(twin))) !== 'string') return twin;
    const file = importFileName(game.id);
    const path = join(this.folder, file);
    const isStored = await this.attempt(path, 'notCopied', async () => {
      const known = await this.stored(file);
      if (typeof known !== 'string' || known === 'newer') return;
      if (known !== 'missing') await renamePatiently(path, asidePath(path, 'txt'));
      await this.write(file, formatImport(game));
    });
    if (isStored) this.copies?.set(game.occasion, [file]);
    return isStored ? file : null;
  }

  /** With the extension that its own game expects. */
  async exportName(file: string): Promise<string> {
    const game = await this.stored(file);
    if (typeof game === 'string') return file;
    return `${game.id}.${game.source !== 'tetrio' ? 'txt' : game.players.length > 1 ? 'ttrm' : 'ttr'}`;
  }

  /** Writes the game as it came. */
  export(file: string, target: string): Promise<boolean> {
    return this.attempt(target, 'notCopied', async () => {
      const game = await this.stored(file);
      if (typeof game === 'string') throw new ReplayError(game);
      await writeAtomically(target, game.text);
    });
  }

  private stored(file: string): Promise<StoredImport | ReplayProblem> {
    return readParsed(join(this.folder, file), parseImport, LISTED.limit);
  }
}
