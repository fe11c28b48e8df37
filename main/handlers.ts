import { join } from 'node:path';
import { app, type BrowserWindow, clipboard, dialog, shell } from 'electron';
import type { Handlers, Startup } from '../shared/bridge';
import { REPLAY_EXTENSION } from '../shared/replay/format';
import type { Closing } from './closing';
import { keepAwake } from './power';
import type { Library } from './storage/library';
import { readReplayFile } from './storage/replay-file';
import { storageHandlers } from './storage/requests';
import { toggleFullScreen } from './window';

const filters = [{ name: 'Fangkuai', extensions: [REPLAY_EXTENSION] }];

export function createHandlers(
  window: BrowserWindow,
  library: Library,
  closing: Closing,
  load: () => Promise<Startup>,
): Handlers {
  return {
    load,
    ...storageHandlers(library),
    async chooseReplay() {
      const [path] = (await dialog.showOpenDialog(window, { filters, properties: ['openFile'] })).filePaths;
      return path ? readReplayFile(path) : null;
    },
    async exportReplay(file) {
      const defaultPath = join(app.getPath('documents'), file);
      const { filePath } = await dialog.showSaveDialog(window, {
        filters,
        defaultPath,
        properties: ['showOverwriteConfirmation'],
      });
      return filePath ? library.exportReplay(file, filePath) : false;
    },
    readClipboard: () => clipboard.readText(),
    writeClipboard: (text) => clipboard.writeText(text),
    toggleFullScreen: () => toggleFullScreen(window),
    openDataFolder: async () => (await shell.openPath(app.getPath('userData'))) === '',
    keepAwake,
    quit: () => window.close(),
    readyToClose: () => closing.pagePaused(),
    quitAnyway: () => closing.closeAnyway(),
  };
}
