import { Menu } from 'electron';

/**
 * The default menu has reload, zoom and close shortcuts, so there is none. On macOS a menu is the only way to
 * quit, close, minimise, go full screen or edit a text field by the keys that people expect.
 */
export function setMenu(toggleFullScreen: () => void): void {
  if (process.platform !== 'darwin') {
    Menu.setApplicationMenu(null);
    return;
  }
  // The role alone would be refused by a window of fixed size.
  const fullScreen = { label: 'Toggle Full Screen', accelerator: 'Control+Command+F', click: toggleFullScreen };
  Menu.setApplicationMenu(
    Menu.buildFromTemplate([
      { role: 'appMenu' },
      { role: 'fileMenu' },
      { role: 'editMenu' },
      { role: 'windowMenu', submenu: [{ role: 'minimize' }, fullScreen] },
    ]),
  );
}
