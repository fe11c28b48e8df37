import { rename } from 'node:fs/promises';
import { join } from 'node:path';
import * as v from 'valibot';
import type { Notice, ReplayFile, StudySummary } from '../../shared/bridge';
import { wholeNumber } from '../../shared/modes/setup';
import { formatStudy, parseStudy, STUDY_EXTENSION, type Study, StudyNameSchema } from '../../shared/records/study';
import { DateSchema } from '../../shared/replay/format';
import { asidePath, stampOf, writeAtOnce } from './files';
import { Folder } from './folder';
import { reportingFailure } from './replay-file';
import type { FolderList, Indexed } from './replay-index';

const summaryOf = (file: string, { name, date, tree }: Study): StudySummary => ({
  ...{ file, name, date },
  moves: tree.moves.length - 1,
});

const LISTED: Indexed<StudySummary> = {
  extension: STUDY_EXTENSION,
  schema: v.object({ file: v.string(), name: StudyNameSchema, date: DateSchema, moves: wholeNumber() }),
  summarise: (file, text) => summaryOf(file, parseStudy(text)),
};

/** The folder of studies. One that the disk refuses is kept in memory, and is listed and opened from there. */
export class Studies extends Folder<StudySummary> {
  private readonly unsaved = new Map<string, { study: Study; failure: string | null }>();
  /** Of each file as it was last read or written here. */
  private readonly stamps = new Map<string, string | null>();

  constructor(folder: string, indexPath: string, notify: (notice: Notice) => void) {
    super(folder, indexPath, LISTED, notify);
  }

  /** Why the disk lacks one of them, if it does. */
  get failure(): string | null {
    return [...this.unsaved.values()].find(({ failure }) => failure)?.failure ?? null;
  }

  override async list(): Promise<FolderList<StudySummary>> {
    const list = await super.list();
    const held = [...this.unsaved].map(([file, { study }]) => summaryOf(file, study));
    return { ...list, games: [...held, ...list.games.filter(({ file }) => !this.unsaved.has(file))] };
  }

  override async read(file: string): Promise<ReplayFile> {
    const held = this.unsaved.get(file);
    if (held) return { name: file, text: formatStudy(held.study) };
    await this.queue.run(() => this.noteStamp(file));
    return super.read(file);
  }

  override delete(file: string): Promise<boolean> {
    this.unsaved.delete(file);
    return super.delete(file);
  }

  /** Resolves to whether it is on disk. */
  async save(file: string, study: Study): Promise<boolean> {
    this.unsaved.set(file, { study, failure: null });
    await this.flush();
    return !this.unsaved.get(file)?.failure;
  }

  saveAtOnce(): void {
    for (const [file, { study }] of this.unsaved) writeAtOnce(join(this.folder, file), formatStudy(study));
  }

  flush(): Promise<void> {
    return this.queue.run(async () => {
      for (const [file, held] of [...this.unsaved]) {
        const path = join(this.folder, file);
        held.failure = await reportingFailure(this.replace(file, held.study), path, 'notSaved', this.notify);
        if (!held.failure && this.unsaved.get(file) === held) this.unsaved.delete(file);
      }
    });
  }

  /** What another program has put there since is kept, as a study of its own. */
  private async replace(file: string, study: Study): Promise<void> {
    const path = join(this.folder, file);
    const stamp = await stampOf(path);
    if (stamp !== null && stamp !== this.stamps.get(file))
      await rename(path, asidePath(path, STUDY_EXTENSION, 'other'));
    await this.write(file, formatStudy(study));
    await this.noteStamp(file);
  }

  private async noteStamp(file: string): Promise<void> {
    this.stamps.set(file, await stampOf(join(this.folder, file)));
  }
}
