import { appendFile, rm } from 'node:fs/promises';
import { parseLoosely } from '../../shared/loose-json';
import { isRecord } from '../../shared/records/format';
import { decodeText } from '../../shared/records/text';
import { asidePath, flushFile, readBounded } from './files';
import { renamePatiently } from './rename';

/** The changes to a long record since its file was last written, one a line. Each is a record that is joined to it. */
export class ChangeLog {
  private readonly path: string;
  private mayExist = false;

  constructor(private readonly recordPath: string) {
    this.path = `${recordPath}.log`;
  }

  /** Half a line, as a kill leaves it, is dropped. */
  async read(limit: number): Promise<Record<string, unknown>[]> {
    const text = await readBounded(this.path, limit).then(decodeText, () => '');
    this.mayExist ||= text !== '';
    return text
      .split('\n')
      .map(parseLoosely)
      .flatMap(({ value, fault }) => (!fault && isRecord(value) ? [value] : []));
  }

  async add(change: object): Promise<void> {
    this.mayExist = true;
    await appendFile(this.path, `\n${JSON.stringify(change)}`);
    await flushFile(this.path);
  }

  /** Once the record's file holds it all. A log that stays behind is joined again, and changes nothing. */
  async clear(): Promise<void> {
    if (this.mayExist) await rm(this.path, { force: true }).catch(() => {});
    this.mayExist = false;
  }

  async setAside(): Promise<void> {
    await renamePatiently(this.path, asidePath(this.recordPath, 'log', 'deleted')).catch(() => {});
  }
}
