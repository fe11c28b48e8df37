import { rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import * as v from 'valibot';
import type { ImportSummary, Notice, ReplayFile } from '../../shared/bridge';
import type { StoredImport } from '../../shared/import/stored';
import {
  formatImport,
  IMPORT_EXTENSION,
  ImportFactsSchema,
  importFileName,
  parseImport,
} from '../../shared/import/stored';
import type { ReplayProblem } from '../../shared/replay/problem';
import { MAX_REPLAY_BYTES, problemOf, ReplayError } from '../../shared/replay/problem';
import { asidePath, Queue, TOO_LARGE, writeAtomically } from './files';
import { readReplayFile, reportingFailure } from './replay-file';
import type { FolderList, Indexed } from './replay-index';
import { ReplayIndex } from './replay-index';

const LISTED: Indexed<ImportSummary> = {
  extension: IMPORT_EXTENSION,
  schema: v.object({ ...ImportFactsSchema.entries, file: v.string() }),
  summarise(file, text) {
    const { text: _game, ...facts } = parseImport(text);
    return { ...facts, file };
  },
};

/** The folder of games from elsewhere. Each is named by its content, so a second copy finds the first. */
export class Imports {
  private readonly index: ReplayIndex<ImportSummary>;
  private readonly queue = new Queue();

  constructor(
    private readonly folder: string,
    indexPath: string,
    private readonly notify: (notice: Notice) => void,
  ) {
    this.index = new ReplayIndex(folder, indexPath, LISTED);
  }

  list(): Promise<FolderList<ImportSummary>> {
    return this.queue.run(() => this.index.list());
  }

  read(file: string): Promise<ReplayFile> {
    return this.queue.run(() => readReplayFile(join(this.folder, file)));
  }

  /** A damaged copy is set aside, and one from a newer version is left alone. */
  store(game: StoredImport): Promise<boolean> {
    const file = importFileName(game.id);
    const path = join(this.folder, file);
    return this.attempt(path, 'notCopied', async () => {
      const known = await this.stored(file);
      if (typeof known !== 'string' || known === 'newer') return;
      const text = formatImport(game);
      if (Buffer.byteLength(text) > MAX_REPLAY_BYTES) throw Object.assign(new Error(TOO_LARGE), { code: TOO_LARGE });
      if (known !== 'missing') await rename(path, asidePath(path, 'txt'));
      await writeAtomically(path, text);
    });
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

  delete(file: string): Promise<boolean> {
    const path = join(this.folder, file);
    return this.attempt(path, 'notDeleted', () => rm(path, { force: true }));
  }

  private async stored(file: string): Promise<StoredImport | ReplayProblem> {
    const content = await readReplayFile(join(this.folder, file));
    try {
      return 'problem' in content ? content.problem : parseImport(content.text);
    } catch (error) {
      return problemOf(error);
    }
  }

  private async attempt(path: string, type: 'notCopied' | 'notDeleted', work: () => Promise<void>): Promise<boolean> {
    return (await reportingFailure(this.queue.run(work), path, type, this.notify)) === null;
  }
}
