import { randomBytes } from 'node:crypto';
import { appendFileSync } from 'node:fs';
import { stat } from 'node:fs/promises';
import { join } from 'node:path';
import * as v from 'valibot';
import type { Notice, ReplayFile, StudySummary } from '../../shared/bridge';
import { wholeNumber } from '../../shared/modes/setup';
import type { Addition, Study } from '../../shared/records/study';
import {
  formatAddition,
  formatStudy,
  parseStudy,
  STUDY_EXTENSION,
  StudyNameSchema,
  withAdditions,
} from '../../shared/records/study';
import { DateSchema } from '../../shared/replay/format';
import { MAX_REPLAY_BYTES, ReplayError } from '../../shared/replay/problem';
import { asidePath, flushFile, MOST_REWRITTEN, readAtOnce, stampAtOnce, writeAtOnce, writeAtomically } from './files';
import { Folder } from './folder';
import { renameAtOnce, renamePatiently } from './rename';
import { reportingFailure } from './replay-file';
import type { FolderList, Indexed } from './replay-index';

function summaryOf(file: string, { name, isDraft, date, tree }: Study): StudySummary {
  return { file, name, isDraft, date, moves: tree.moves.length - 1 };
}

const LISTED: Indexed<StudySummary> = {
  extension: STUDY_EXTENSION,
  limit: MAX_REPLAY_BYTES,
  schema: v.object({
    file: v.string(),
    name: StudyNameSchema,
    isDraft: v.optional(v.boolean()),
    date: DateSchema,
    moves: wholeNumber(),
  }),
  summarise: (file, text) => summaryOf(file, parseStudy(text)),
};

/** However the two are spaced or encoded. */
function isSameStudy(first: string, second: string): boolean {
  try {
    return first === second || formatStudy(parseStudy(first)) === formatStudy(parseStudy(second));
  } catch {
    return false;
  }
}

/** A file as it was last read or written here. */
interface Known {
  stamp: string | null;
  text: string;
  /** Its size, while lines can be appended to it. */
  bytes?: number;
}

/** The folder of studies. One that the disk refuses is kept in memory, and is listed and opened from there. */
export class Studies extends Folder<StudySummary> {
  private readonly unsaved = new Map<string, { study: Study; failure: string | null }>();
  private readonly known = new Map<string, Known>();
  private readonly deletedUnsaved = new Map<string, Study>();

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

  /** For a study that may go on to be changed. */
  override read(file: string): Promise<ReplayFile> {
    return this.queue.run(async () => {
      const path = join(this.folder, file);
      const stamp = stampAtOnce(path);
      const content = await this.latest(file);
      if ('problem' in content || this.unsaved.has(file)) return content;
      // Bytes of UTF-8 must not be appended to a file in another encoding.
      const bytes = Buffer.byteLength(content.text);
      const isUtf8 = bytes === (await stat(path).catch(() => null))?.size;
      this.known.set(file, { stamp, text: content.text, bytes: isUtf8 ? bytes : undefined });
      return content;
    });
  }

  /** What the disk has refused is held on, so that the deletion can be taken back whole. */
  override async delete(file: string): Promise<boolean> {
    await this.flush();
    const held = this.unsaved.get(file);
    if (!(await super.delete(file))) return false;
    this.unsaved.delete(file);
    if (held) this.deletedUnsaved.set(file, held.study);
    else this.deletedUnsaved.delete(file);
    return true;
  }

  override async restore(file: string): Promise<boolean> {
    const study = this.deletedUnsaved.get(file);
    if (!study) return super.restore(file);
    await this.save(file, study);
    return true;
  }

  /** Resolves to whether it is on disk. */
  async save(file: string, study: Study): Promise<boolean> {
    this.unsaved.set(file, { study, failure: null });
    await this.flush();
    return !this.unsaved.get(file)?.failure;
  }

  /** Adds moves at a cost that does not grow with the study. False if the whole study is needed instead. */
  async extend(file: string, addition: Addition): Promise<boolean> {
    const [held, known, path] = [this.unsaved.get(file), this.known.get(file), join(this.folder, file)];
    if (held) return this.save(file, withAdditions(held.study, [addition])).then(() => true);
    const line = formatAddition(addition);
    const bytes = (known?.bytes ?? Infinity) + Buffer.byteLength(line);
    if (!known) return false;
    known.bytes = undefined;
    if (bytes > MAX_REPLAY_BYTES || stampAtOnce(path) !== known.stamp) return false;
    try {
      // A short study stays one plain JSON value.
      if (bytes <= MOST_REWRITTEN)
        return this.save(file, withAdditions(parseStudy(known.text), [addition])).then(() => true);
      // At once, so that a log-out finds nothing waiting.
      appendFileSync(path, line);
    } catch {
      return false;
    }
    this.known.set(file, { stamp: stampAtOnce(path), text: known.text + line, bytes });
    await flushFile(path);
    return true;
  }

  /** Resolves to its name here, or to null if the disk refused it. A second copy finds the first. */
  async import(study: Study): Promise<string | null> {
    const text = formatStudy(study);
    for (const { file } of (await this.all()).filter(({ name, date }) => name === study.name && date === study.date)) {
      const content = await this.latest(file);
      if ('text' in content && isSameStudy(content.text, text)) return file;
    }
    const file = `imported-${randomBytes(6).toString('hex')}.${STUDY_EXTENSION}`;
    return (await this.attempt(join(this.folder, file), 'notCopied', () => this.write(file, text))) ? file : null;
  }

  /** Its own name, less what a file's name cannot hold. */
  async exportName(file: string): Promise<string> {
    const name = (await this.all()).find((study) => study.file === file)?.name;
    return name ? `${name.replace(/[\p{Cc}<>:"/\\|?*]/gu, '-')}.${STUDY_EXTENSION}` : file;
  }

  export(file: string, target: string): Promise<boolean> {
    return this.attempt(target, 'notCopied', async () => {
      const content = await this.latest(file);
      if ('problem' in content) throw new ReplayError(content.problem);
      await writeAtomically(target, formatStudy(parseStudy(content.text)));
    });
  }

  /** As `flush`, for when the process is about to be ended. */
  saveAtOnce(): void {
    for (const [file, { study }] of this.unsaved) {
      const [path, text] = [join(this.folder, file), formatStudy(study)];
      try {
        if (this.holdsOther(file, text)) renameAtOnce(path, this.secondPath(path));
        writeAtOnce(path, text);
      } catch {
        writeAtOnce(asidePath(path, STUDY_EXTENSION, 'last'), text);
      }
    }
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

  protected override secondPath(path: string): string {
    return asidePath(path, STUDY_EXTENSION, 'other');
  }

  private async latest(file: string): Promise<ReplayFile> {
    const held = this.unsaved.get(file);
    return held ? { name: file, text: formatStudy(held.study) } : this.readNow(file);
  }

  /** Whether the file holds something else than what we last knew, or are about to write. */
  private holdsOther(file: string, next: string): boolean {
    const [path, known] = [join(this.folder, file), this.known.get(file)];
    const stamp = stampAtOnce(path);
    if (stamp === null || stamp === known?.stamp) return false;
    const found = readAtOnce(path, MAX_REPLAY_BYTES) ?? '';
    return found !== next && !(known && isSameStudy(found, known.text));
  }

  /** What another program has put there since is kept, as a study of its own. */
  private async replace(file: string, study: Study): Promise<void> {
    const [path, text] = [join(this.folder, file), formatStudy(study)];
    if (this.holdsOther(file, text)) await renamePatiently(path, this.secondPath(path));
    await this.write(file, text);
    this.known.set(file, { stamp: stampAtOnce(path), text, bytes: Buffer.byteLength(text) });
  }
}
