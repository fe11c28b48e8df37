import { join } from 'node:path';
import { app, BrowserWindow, type Display, screen } from 'electron';
import { STAGE } from '../shared/stage';
import { imagePath } from './images';
import { PAGE_URL } from './page';

/** Room for the title bar and borders, whose size no system tells before the window exists. */
const FRAME = { width: 16, height: 40 };

function contentSizeOn({ workAreaSize: area }: Display): { width: number; height: number } {
  const scale = Math.min(1, (area.width - FRAME.width) / STAGE.width, (area.height - FRAME.height) / STAGE.height);
  return { width: Math.round(STAGE.width * scale), height: Math.round(STAGE.height * scale) };
}

function keepFitting(window: BrowserWindow, initial: Display): void {
  let fitted = contentSizeOn(initial);
  const refit = (): void => {
    if (window.isDestroyed() || window.isFullScreen()) return;
    const size = contentSizeOn(screen.getDisplayMatching(window.getBounds()));
    if (size.height === fitted.height) return;
    fitted = size;
    window.setContentSize(size.width, size.height);
  };
  screen.on('display-metrics-changed', refit);
  window.on('move', refit);
  window.on('leave-full-screen', () => {
    // Some window managers restore the size only after this event.
    setImmediate(() => {
      if (window.isDestroyed()) return;
      window.setResizable(false);
      window.setContentSize(fitted.width, fitted.height);
    });
  });
}

export function createWindow(): BrowserWindow {
  const display = screen.getPrimaryDisplay();
  const window = new BrowserWindow({
    ...contentSizeOn(display),
    useContentSize: true,
    center: true,
    resizable: false,
    maximizable: false,
    fullscreenable: true,
    title: 'Fangkuai',
    icon: imagePath('icon.png'),
    backgroundColor: STAGE.background,
    webPreferences: {
      preload: join(app.getAppPath(), 'out', 'preload', 'index.cjs'),
      sandbox: true,
      contextIsolation: true,
      spellcheck: false,
      webgl: false,
    },
  });
  keepFitting(window, display);
  window.webContents.setWindowOpenHandler(() => ({ action: 'deny' }));
  window.webContents.on('will-navigate', (event) => event.preventDefault());
  void window.loadURL(PAGE_URL);
  return window;
}

export function toggleFullScreen(window: BrowserWindow): void {
  const entering = !window.isFullScreen();
  // Window managers refuse to enlarge a window of fixed size.
  if (entering) window.setResizable(true);
  window.setFullScreen(entering);
}

export function bringForward(window: BrowserWindow): void {
  if (window.isMinimized()) window.restore();
  window.show();
  window.focus();
}
