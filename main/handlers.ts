import { basename, extname, join } from 'node:path';
import { app, type BrowserWindow, clipboard, dialog } from 'electron';
import type { Handlers, Startup } from '../shared/bridge';
import { GAME_EXTENSIONS } from '../shared/bridge';
import type { Closing } from './closing';
import { showFolder } from './file-manager';
import { readScene } from './images';
import { keepAwake } from './power';
import type { Library } from './storage/library';
import { readReplayFile } from './storage/replay-file';
import { storageHandlers } from './storage/requests';
import { toggleFullScreen } from './window';

const filters = [
  { name: 'Fangkuai, TETR.IO, Jstris', extensions: [...GAME_EXTENSIONS] },
  { name: '*', extensions: ['*'] },
];

/** Electron throws where that folder is on a drive that is missing. The dialog then chooses where to begin. */
function documentsFolder(): string {
  try {
    return app.getPath('documents');
  } catch {
    return '';
  }
}

export function createHandlers(
  window: BrowserWindow,
  library: Library,
  closing: Closing,
  load: () => Promise<Startup>,
): Handlers {
  // It only grows, since the files of an earlier choice may still be being read.
  const chosen: string[] = [];
  return {
    load,
    readScene,
    ...storageHandlers(library),
    async chooseFiles() {
      const paths = (await dialog.showOpenDialog(window, { filters, properties: ['openFile', 'multiSelections'] }))
        .filePaths;
      return paths.map((path) => ({ name: basename(path), ticket: chosen.push(path) - 1 }));
    },
    readChosen: (ticket) => readReplayFile(chosen[ticket] ?? ''),
    async exportReplay(file) {
      const name = await library.exportName(file);
      const defaultPath = join(documentsFolder(), name);
      const { filePath } = await dialog.showSaveDialog(window, {
        filters: [{ name: extname(name), extensions: [extname(name).slice(1)] }],
        defaultPath,
        properties: ['showOverwriteConfirmation'],
      });
      return filePath ? library.exportReplay(file, filePath) : false;
    },
    readClipboard: () => clipboard.readText(),
    writeClipboard: (text) => clipboard.writeText(text),
    toggleFullScreen: () => toggleFullScreen(window),
    openDataFolder: () => showFolder(app.getPath('userData')),
    keepAwake,
    quit: () => window.close(),
    readyToClose: () => closing.pagePaused(),
    quitAnyway: () => closing.closeAnyway(),
  };
}
