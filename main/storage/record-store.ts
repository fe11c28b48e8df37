import { basename } from 'node:path';
import type { Notice } from '../../shared/bridge';
import { parseLoosely } from '../../shared/loose-json';
import { isRecord, merged, type RecordFormat } from '../../shared/records/format';
import { decodeText } from '../../shared/records/text';
import { ChangeLog } from './change-log';
import {
  asidePath,
  causeOf,
  isAbsence,
  MOST_REWRITTEN,
  Queue,
  readAtOnce,
  readBounded,
  stampOf,
  TOO_LARGE,
  writeAtOnce,
  writeAtomically,
} from './files';
import { renamePatiently } from './rename';

const MAX_BYTES = 16 * 1024 * 1024;

function parseRecord(text: string): Record<string, unknown> | undefined {
  const { value, fault } = parseLoosely(text);
  return !fault && isRecord(value) ? value : undefined;
}

/** Nobody edits a longer file by hand, and without its indents it is a third of the size. */
const MOST_INDENTED = 1024 * 1024;

function textOf(value: object): string {
  const compact = JSON.stringify(value);
  return `${compact.length > MOST_INDENTED ? compact : JSON.stringify(value, null, 2)}\n`;
}

/**
 * One JSON file of the player's, with a copy of its last good state.
 * Other programs may change both at any time, so they are read again before each write.
 */
export class RecordStore<T extends { version: number }> {
  value: T;
  /** Why the disk lacks `value`, if a write has failed. */
  failure: string | null = null;
  /** What the file was last known to hold, in our own form. */
  private onDisk: string;
  private stamps = '';
  private isBackupBehind = false;
  /** The copy could not be read, so it may hold more than we know, and is set aside before it is replaced. */
  private isBackupUnread = false;
  /** What the file held when it was last read or written. */
  private base: T;
  private readonly limit: number;
  /** Why the file must not be replaced: it holds something that we could neither read nor set aside. */
  private writeBan: Notice | null = null;
  private readonly queue = new Queue();
  private readonly file: string;
  private readonly backupPath: string;
  private readonly log: ChangeLog;

  constructor(
    private readonly path: string,
    private readonly format: RecordFormat<T>,
    private readonly notify: (notice: Notice) => void,
    private readonly onChanged?: (value: T) => void,
  ) {
    this.value = this.base = format.empty;
    this.limit = format.limit ?? MAX_BYTES;
    this.onDisk = textOf(format.empty);
    this.file = basename(path);
    this.backupPath = `${path}.bak`;
    this.log = new ChangeLog(path);
  }

  load(): Promise<void> {
    return this.queue.run(async () => {
      this.stamps = await this.currentStamps();
      const found = await this.read();
      if (found === 'absent') {
        // Deleting the file is a reset, but in case it was an accident the next save must not replace the last copy.
        await renamePatiently(this.backupPath, asidePath(this.path, 'json', 'deleted')).catch(() => {});
        await this.log.setAside();
        return;
      }
      if (this.writeBan) this.notify(this.writeBan);
      this.value = this.base = await this.withBackup(found ?? this.value);
      for (const line of await this.log.read(this.limit)) this.take(this.format.read(line)?.value ?? this.value);
      if (!this.writeBan) await this.write();
    });
  }

  save(value: T): Promise<boolean> {
    this.accept(value);
    return this.flush();
  }

  /** For a record that can be joined: saves some of its entries, at a cost that does not grow with the file. */
  add(change: T): Promise<boolean> {
    this.accept(change);
    return this.queue.run(async () => {
      await this.takeInChanges();
      if (this.onDisk.length <= MOST_REWRITTEN || this.failure || this.writeBan) return this.write();
      return this.log.add(change).then(
        () => true,
        () => this.write(),
      );
    });
  }

  /** Takes in what other programs have written since. */
  refresh(): Promise<void> {
    return this.queue.run(() => this.takeInChanges());
  }

  /** Resolves to whether the file now holds `value`. */
  flush(): Promise<boolean> {
    return this.queue.run(async () => {
      await this.takeInChanges();
      return this.write();
    });
  }

  /** For when the process is about to be ended. What another program has written meanwhile is kept. */
  saveAtOnce(): void {
    const { path, format, base, value, limit } = this;
    if (textOf(value) === this.onDisk || this.writeBan) return;
    const found = readAtOnce(path, limit);
    const stored = found === null ? undefined : parseRecord(found);
    const reading = stored?.version === format.empty.version ? format.read(stored) : null;
    if (found !== null && reading?.faults.length !== 0) writeAtOnce(asidePath(path, 'json'), found);
    const theirs = reading?.value ?? base;
    const text = textOf(format.join?.(value, theirs) ?? merged(base, value, theirs));
    if (Buffer.byteLength(text) <= limit) writeAtOnce(path, text);
  }

  private take(value: T): void {
    this.value = this.format.join?.(value, this.value) ?? value;
  }

  private accept(value: T): void {
    const before = this.value;
    if (this.format.clash?.(value, before)) void this.queue.run(() => this.keepClashing(before));
    this.take(value);
  }

  private async currentStamps(): Promise<string> {
    return (await Promise.all([this.path, this.backupPath].map(stampOf))).join();
  }

  private async takeInChanges(): Promise<void> {
    const stamps = await this.currentStamps();
    if (stamps === this.stamps && !this.writeBan) return;
    this.stamps = stamps;
    const found = await this.read();
    if (found === 'absent') this.onDisk = textOf(this.format.empty);
    const isThere = found !== 'absent' && found !== null;
    const theirs = await this.withBackup(isThere ? found : this.format.empty);
    const { value: ours, base, format } = this;
    const hasNews = textOf(ours) !== textOf(base);
    if (format.join) this.value = hasNews || !isThere ? format.join(ours, theirs) : format.join(theirs, ours);
    else if (isThere) this.value = merged(base, ours, theirs);
    if (isThere) this.base = theirs;
    if (textOf(this.value) !== textOf(ours)) this.onChanged?.(this.value);
    // The copy that gave way.
    if (format.clash?.(ours, theirs)) await this.keepClashing(hasNews ? theirs : ours, hasNews);
  }

  private async keepClashing(value: T, isTold = true): Promise<void> {
    const aside = asidePath(this.path, 'json', 'other');
    const keptAs = await writeAtomically(aside, textOf(value)).then(
      () => basename(aside),
      () => null,
    );
    if (isTold) this.notify({ type: 'clashed', file: this.file, keptAs });
  }

  private async readBackup(): Promise<T | undefined> {
    const text = await readBounded(this.backupPath, this.limit).then(decodeText, (error: unknown) =>
      isAbsence(error) ? undefined : '',
    );
    const stored = text === undefined ? undefined : parseRecord(text);
    const value = stored && this.format.read(stored)?.value;
    this.isBackupUnread = text !== undefined && !value && (text === '' || this.onDisk === '');
    return value;
  }

  /** The file may be an older one that was put back, and the copy all that is left of what came after. */
  private async withBackup(value: T): Promise<T> {
    if (!this.format.join) return value;
    const backup = (await this.readBackup()) ?? this.format.empty;
    const joined = this.format.join(value, backup);
    this.isBackupBehind = textOf(backup) !== textOf(joined);
    return joined;
  }

  /** What the file holds, rescued if it is damaged. Null if it must be left alone. */
  private async read(): Promise<T | 'absent' | null> {
    const { path, file, format } = this;
    this.writeBan = null;
    let bytes: Buffer;
    try {
      bytes = await readBounded(path, this.limit);
    } catch (error) {
      if (isAbsence(error)) return 'absent';
      if (causeOf(error) === TOO_LARGE)
        return this.rescue('tooLarge', '', null, (aside) => renamePatiently(path, aside));
      this.writeBan = { type: 'unreadable', file, cause: causeOf(error) };
      return null;
    }
    const text = decodeText(bytes);
    const stored = parseRecord(text);
    if (typeof stored?.version === 'number' && stored.version > format.empty.version) {
      this.writeBan = { type: 'newer', file };
      return null;
    }
    const reading = stored ? format.read(stored) : null;
    // A replacement character that is not in the bytes stands for text that was lost in reading.
    const isGarbled = text.includes('\ufffd') && !bytes.includes('\ufffd');
    if (reading?.faults.length !== 0 || isGarbled)
      return this.rescue('damaged', text, reading, (aside) => writeAtomically(aside, bytes));
    this.onDisk = textOf(reading.value);
    return reading.value;
  }

  private async rescue(
    type: 'damaged' | 'tooLarge',
    text: string,
    reading: { value: T; faults: string[] } | null,
    setAside: (path: string) => Promise<void>,
  ): Promise<T> {
    const { file } = this;
    const aside = asidePath(this.path, 'json');
    const keptAs = await setAside(aside).then(
      () => basename(aside),
      (error: unknown) => {
        this.writeBan = { type: 'notSaved', file, cause: causeOf(error) };
        return null;
      },
    );
    const names = reading?.faults.slice(0, 8) ?? [];
    this.notify(names.length > 0 ? { type: 'badValues', file, keptAs, names } : { type, file, keptAs });
    this.onDisk = '';
    return this.format.rescue(text, reading?.value, await this.readBackup());
  }

  /** Without its copy the file is still saved, and the next change tries again. */
  private async writeBackup(text: string): Promise<void> {
    const cleared = this.isBackupUnread
      ? renamePatiently(this.backupPath, asidePath(this.path, 'json', 'unread'))
      : Promise.resolve();
    await cleared.then(() => writeAtomically(this.backupPath, text)).catch(() => {});
    this.isBackupUnread = false;
    this.isBackupBehind = false;
    this.stamps = await this.currentStamps();
  }

  private async write(): Promise<boolean> {
    const { value } = this;
    const text = textOf(value);
    this.failure = null;
    if (text === this.onDisk) {
      this.base = value;
      if (this.isBackupBehind && !this.writeBan) await this.writeBackup(text);
      if (!this.writeBan) await this.log.clear();
      return true;
    }
    let refusal = this.writeBan;
    try {
      if (!refusal) {
        await writeAtomically(this.path, text, this.limit);
        this.onDisk = text;
        this.base = value;
        await this.writeBackup(text);
        await this.log.clear();
        return true;
      }
    } catch (error) {
      refusal = { type: 'notSaved', file: this.file, cause: causeOf(error) };
    }
    if (refusal.type === 'notSaved') this.failure = refusal.cause;
    this.notify(refusal);
    return false;
  }
}
