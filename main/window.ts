import { join } from 'node:path';
import { app, BrowserWindow, type Display, screen } from 'electron';
import { STAGE } from '../shared/stage';
import { imagePath } from './images';
import { PAGE_URL } from './page';

/** Room for the title bar and borders, whose size no system tells before the window exists. */
const FRAME = { width: 16, height: 40 };
/** Wayland does not tell where its panels are, and a window there cannot place itself. */
const WAYLAND_FRAME = { width: 16, height: 120 };

const isWayland = (): boolean => app.commandLine.getSwitchValue('ozone-platform') === 'wayland';

function contentSizeOn({ workAreaSize: area }: Display): { width: number; height: number } {
  const frame = isWayland() ? WAYLAND_FRAME : FRAME;
  const scale = Math.min(1, (area.width - frame.width) / STAGE.width, (area.height - frame.height) / STAGE.height);
  return { width: Math.round(STAGE.width * scale), height: Math.round(STAGE.height * scale) };
}

/**
 * Where Electron 41 draws the frame itself, it takes the shadow out of the window's size. It also marks the window
 * opaque by a position that Wayland ignores, which paints the shadow black unless the two origins agree.
 */
function allowForShadow(window: BrowserWindow, display: Display): void {
  const [wanted, given, { y, height }] = [contentSizeOn(display), window.getContentBounds(), window.getBounds()];
  const shadow = { width: wanted.width - given.width, height: wanted.height - given.height };
  if (shadow.height <= 0) return;
  // The window was centred with its shadow, which is deeper below than above.
  const above = y - display.workArea.y - (display.workArea.height - height - shadow.height) / 2;
  window.setContentSize(wanted.width, wanted.height);
  window.setPosition(Math.round(shadow.width / 2), Math.round(Math.min(Math.max(above, 0), shadow.height)));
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
  // Windows undoes a resize that is made during a drag. Linux reports no end of one.
  if (process.platform === 'win32') window.on('moved', refit);
  else window.on('move', refit);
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
  // A restored window gets the focus back, but its page does not.
  window.on('focus', () => window.webContents.focus());
  window.on('restore', () => window.webContents.focus());
  if (isWayland()) allowForShadow(window, display);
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
