import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { Notice, ReplayFile } from '../../shared/bridge';
import { inUse, isAbsence, Queue, stampOf, writeAtomically } from './files';
import { renamePatiently } from './rename';
import { type Failure, readReplayFile, reportingFailure } from './replay-file';
import { type FolderList, type Indexed, ReplayIndex } from './replay-index';

/** A folder of files that the history lists. */
export abstract class Folder<Summary extends { file: string; date: string }> {
  protected readonly queue = new Queue();
  private readonly index: ReplayIndex<Summary>;
  /** Where each deleted file waits, in case the player takes that back. */
  private readonly deleted = new Map<string, string[]>();
  private deletions = 0;

  constructor(
    protected readonly folder: string,
    indexPath: string,
    private readonly kind: Indexed<Summary>,
    protected readonly notify: (notice: Notice) => void,
  ) {
    this.index = new ReplayIndex(folder, indexPath, kind);
  }

  list(): Promise<FolderList<Summary>> {
    return this.queue.run(() => this.index.list());
  }

  read(file: string): Promise<ReplayFile> {
    return this.queue.run(() => this.readNow(file));
  }

  /** The file becomes a temporary one, so that after a kill the next start removes it. */
  delete(file: string): Promise<boolean> {
    const path = join(this.folder, file);
    return this.attempt(path, 'notDeleted', async () => {
      const waiting = join(this.folder, `deleted-${Date.now()}-${this.deletions++}.tmp`);
      inUse.add(waiting);
      await renamePatiently(path, waiting).catch((error) => isAbsence(error) || Promise.reject(error));
      this.deleted.set(file, [...(this.deleted.get(file) ?? []), waiting]);
    });
  }

  /** Takes back a deletion. A file that has come under its name meanwhile stays. */
  restore(file: string): Promise<boolean> {
    const path = join(this.folder, file);
    return this.attempt(path, 'notRestored', async () => {
      const waiting = this.deleted.get(file)?.at(-1);
      const target = (await stampOf(path)) === null ? path : this.secondPath(path);
      if (waiting && target) await renamePatiently(waiting, target);
      this.deleted.get(file)?.pop();
    });
  }

  removeDeleted(): Promise<void> {
    return this.queue.run(async () => {
      for (const waiting of [...this.deleted.values()].flat()) await rm(waiting, { force: true }).catch(() => {});
    });
  }

  /** Where a file goes whose name is taken. A game needs none, since its name stands for its content. */
  protected secondPath(_path: string): string | undefined {
    return undefined;
  }

  /** For work that already has its turn in the queue. */
  protected readNow(file: string): Promise<ReplayFile> {
    return readReplayFile(join(this.folder, file), this.kind.limit);
  }

  /** Refuses what could not be read back. */
  protected async write(file: string, text: string): Promise<void> {
    await writeAtomically(join(this.folder, file), text, this.kind.limit);
  }

  /** Every file that is listed, however many calls that takes. */
  protected async all(): Promise<Summary[]> {
    for (;;) {
      const { games, unread } = await this.list();
      if (unread === 0) return games;
    }
  }

  /** False if it failed. The player has then been told why. */
  protected async attempt(path: string, type: Failure, work: () => Promise<void>): Promise<boolean> {
    return (await reportingFailure(this.queue.run(work), path, type, this.notify)) === null;
  }
}
