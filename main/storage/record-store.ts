import { rename } from 'node:fs/promises';
import { basename } from 'node:path';
import type { Notice } from '../../shared/bridge';
import { isRecord, type RecordFormat } from '../../shared/records/format';
import { decodeText } from '../../shared/records/text';
import { asidePath, causeOf, Queue, readBounded, TOO_LARGE, writeAtomically } from './files';

const MAX_BYTES = 16 * 1024 * 1024;

function parseRecord(text: string): Record<string, unknown> | undefined {
  try {
    const value: unknown = JSON.parse(text);
    return isRecord(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

/** One JSON file of the player's, with a copy of its last good state. */
export class RecordStore<T extends { version: number }> {
  value: T;
  /** Why the file must not be replaced: it holds something that we could neither read nor set aside. */
  private writeBan: Notice | null = null;
  private written: T;
  private readonly queue = new Queue();
  private readonly file: string;

  constructor(
    private readonly path: string,
    private readonly format: RecordFormat<T>,
    private readonly notify: (notice: Notice) => void,
  ) {
    this.value = this.written = format.empty;
    this.file = basename(path);
  }

  async load(): Promise<void> {
    let bytes: Uint8Array;
    try {
      bytes = await readBounded(this.path, MAX_BYTES);
    } catch (error) {
      const cause = causeOf(error);
      if (cause === TOO_LARGE) await this.recover('tooLarge', '', null, (aside) => rename(this.path, aside));
      else if (cause !== 'ENOENT') this.refuse({ type: 'unreadable', file: this.file, cause });
      // Deleting the file is a reset, but in case it was an accident the next save must not replace the last copy.
      else await rename(`${this.path}.bak`, asidePath(this.path, 'json', 'deleted')).catch(() => {});
      return;
    }
    const text = decodeText(bytes);
    const stored = parseRecord(text);
    if (typeof stored?.version === 'number' && stored.version > this.format.empty.version) {
      this.refuse({ type: 'newer', file: this.file });
      return;
    }
    const reading = stored ? this.format.read(stored) : null;
    // A replacement character that is not in the bytes stands for ones that were not Unicode.
    const garbled = text.includes('\ufffd') && !Buffer.from(bytes).includes('\ufffd');
    if (reading?.faults.length === 0 && !garbled) this.value = this.written = reading.value;
    else await this.recover('damaged', text, reading, (aside) => writeAtomically(aside, bytes));
  }

  save(value: T): Promise<boolean> {
    this.value = value;
    return this.flush();
  }

  /** Resolves to whether the file now holds `value`. */
  flush(): Promise<boolean> {
    return this.queue.run(() => this.write());
  }

  private refuse(notice: Notice): void {
    this.writeBan = notice;
    this.notify(notice);
  }

  private async write(): Promise<boolean> {
    const { value } = this;
    if (value === this.written) return true;
    if (this.writeBan) {
      this.notify(this.writeBan);
      return false;
    }
    const text = `${JSON.stringify(value, null, 2)}\n`;
    try {
      await writeAtomically(this.path, text);
      await writeAtomically(`${this.path}.bak`, text);
      this.written = value;
      return true;
    } catch (error) {
      this.notify({ type: 'notSaved', file: this.file, cause: causeOf(error) });
      return false;
    }
  }

  private async recover(
    type: 'damaged' | 'tooLarge',
    text: string,
    reading: { value: T; faults: string[] } | null,
    setAside: (path: string) => Promise<void>,
  ): Promise<void> {
    const backup = parseRecord(await readBounded(`${this.path}.bak`, MAX_BYTES).then(decodeText, () => ''));
    this.value = { ...this.format.rescue(text, reading?.value, backup && this.format.read(backup)?.value) };
    const aside = asidePath(this.path, 'json');
    let keptAs: string | null = null;
    try {
      await setAside(aside);
      keptAs = basename(aside);
    } catch (error) {
      this.writeBan = { type: 'notSaved', file: this.file, cause: causeOf(error) };
    }
    const { file } = this;
    this.notify(
      reading?.faults.length
        ? { type: 'badValues', file, keptAs, names: reading.faults.slice(0, 8) }
        : { type, file, keptAs },
    );
    await this.write();
  }
}
