import { GAME_EXTENSIONS, type ReplayFile } from '../../shared/bridge';
import { MAX_REPLAY_BYTES } from '../../shared/replay/problem';
import type { IncomingFile } from '../services/routes';

/** The search of a dropped folder stops after this many files and folders. */
const MAX_ENTRIES = 20_000;

async function read(file: File): Promise<ReplayFile> {
  const { name } = file;
  if (file.size > MAX_REPLAY_BYTES) return { name, problem: 'tooLarge' };
  const { decodeText } = await import('../../shared/records/text');
  return file.arrayBuffer().then(
    (bytes): ReplayFile => ({ name, text: decodeText(new Uint8Array(bytes)) }),
    (): ReplayFile => ({ name, problem: 'unreadable' }),
  );
}

function readEntry(entry: FileSystemFileEntry): Promise<ReplayFile> {
  return new Promise<File>((resolve, reject) => entry.file(resolve, reject)).then(read, () => ({
    name: entry.name,
    problem: 'unreadable',
  }));
}

async function gamesIn(folder: FileSystemDirectoryEntry): Promise<IncomingFile[]> {
  const entries: FileSystemEntry[] = [folder];
  for (const entry of entries) {
    const reader = entry.isDirectory ? (entry as FileSystemDirectoryEntry).createReader() : undefined;
    // A reader gives a few entries at a time, and none once it is through.
    for (let more = reader ? 1 : 0; more > 0 && entries.length < MAX_ENTRIES; ) {
      const batch = await new Promise<FileSystemEntry[]>((resolve) => reader?.readEntries(resolve, () => resolve([])));
      entries.push(...batch.filter(({ name }) => !name.startsWith('.')));
      more = batch.length;
    }
  }
  return entries
    .filter(
      ({ isFile, name }) => isFile && GAME_EXTENSIONS.some((extension) => name.toLowerCase().endsWith(`.${extension}`)),
    )
    .map((entry) => ({ name: entry.name, read: () => readEntry(entry as FileSystemFileEntry) }));
}

function filesOf(item: DataTransferItem): Promise<IncomingFile[]> | IncomingFile[] {
  const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
  if (entry?.isDirectory) return gamesIn(entry as FileSystemDirectoryEntry);
  return file ? [{ name: file.name, read: () => read(file) }] : [];
}

export function onDroppedFiles(receive: (files: IncomingFile[]) => void): void {
  addEventListener('dragover', (event) => event.preventDefault());
  addEventListener('drop', (event) => {
    event.preventDefault();
    const items = [...(event.dataTransfer?.items ?? [])].filter(({ kind }) => kind === 'file');
    if (items.length > 0) void Promise.all(items.map(filesOf)).then((found) => receive(found.flat()));
  });
}
