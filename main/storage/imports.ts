import { rename } from 'node:fs/promises';
import { join } from 'node:path';
import * as v from 'valibot';
import type { ImportSummary, Notice } from '../../shared/bridge';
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
import { asidePath, writeAtomically } from './files';
import { Folder } from './folder';
import type { Indexed } from './replay-index';

const LISTED: Indexed<ImportSummary> = {
  extension: IMPORT_EXTENSION,
  // The game is stored as a JSON string, in which one byte can become six.
  limit: 7 * MAX_REPLAY_BYTES,
  schema: v.object({ ...ImportFactsSchema.entries, file: v.string() }),
  summarise(file, text) {
    const { text: _game, ...facts } = parseImport(text);
    return { ...facts, file };
  },
};

/** The folder of games from elsewhere. Each is named by its content, so a second copy finds the first. */
export class Imports extends Folder<ImportSummary> {
  constructor(folder: string, indexPath: string, notify: (notice: Notice) => void) {
    super(folder, indexPath, LISTED, notify);
  }

  /** A damaged copy is set aside, and one from a newer version is left alone. */
  store(game: StoredImport): Promise<boolean> {
    const file = importFileName(game.id);
    const path = join(this.folder, file);
    return this.attempt(path, 'notCopied', async () => {
      const known = await this.stored(file);
      if (typeof known !== 'string' || known === 'newer') return;
      if (known !== 'missing') await rename(path, asidePath(path, 'txt'));
      await this.write(file, formatImport(game));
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

  private async stored(file: string): Promise<StoredImport | ReplayProblem> {
    const content = await this.readNow(file);
    try {
      return 'problem' in content ? content.problem : parseImport(content.text);
    } catch (error) {
      return problemOf(error);
    }
  }
}
