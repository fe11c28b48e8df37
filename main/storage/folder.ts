import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { Notice, ReplayFile } from '../../shared/bridge';
import { MAX_REPLAY_BYTES } from '../../shared/replay/problem';
import { Queue, writeAtomically } from './files';
import { readReplayFile, reportingFailure } from './replay-file';
import { type FolderList, type Indexed, ReplayIndex } from './replay-index';

/** A folder of files that the history lists. */
export abstract class Folder<Summary extends { file: string; date: string }> {
  protected readonly queue = new Queue();
  private readonly index: ReplayIndex<Summary>;

  constructor(
    protected readonly folder: string,
    indexPath: string,
    kind: Indexed<Summary>,
    protected readonly notify: (notice: Notice) => void,
  ) {
    this.index = new ReplayIndex(folder, indexPath, kind);
  }

  list(): Promise<FolderList<Summary>> {
    return this.queue.run(() => this.index.list());
  }

  read(file: string): Promise<ReplayFile> {
    return this.queue.run(() => readReplayFile(join(this.folder, file)));
  }

  delete(file: string): Promise<boolean> {
    const path = join(this.folder, file);
    return this.attempt(path, 'notDeleted', () => rm(path, { force: true }));
  }

  /** Refuses what could not be read back. */
  protected async write(file: string, text: string): Promise<void> {
    await writeAtomically(join(this.folder, file), text, MAX_REPLAY_BYTES);
  }

  /** False if it failed. The player has then been told why. */
  protected async attempt(path: string, type: 'notCopied' | 'notDeleted', work: () => Promise<void>): Promise<boolean> {
    return (await reportingFailure(this.queue.run(work), path, type, this.notify)) === null;
  }
}
