import { rmSync } from 'node:fs';

/** Puts a file where the journals' folder should be, which stops even root. Returns the function that mends it. */
export function refuseJournals(folder) {
  const path = folder.write('unfinished', 'in the way');
  return () => rmSync(path);
}

/** Kills the page's process. Resolves to the selection and the notices of the home screen that comes back. */
export function crashPage(app) {
  return app.evaluate(async ({ BrowserWindow }) => {
    const { webContents } = BrowserWindow.getAllWindows()[0];
    const loaded = new Promise((resolve) => webContents.once('did-finish-load', resolve));
    process.kill(webContents.getOSProcessId(), 'SIGKILL');
    await loaded;
    return webContents.executeJavaScript(`new Promise(function look(resolve) {
      const selected = document.querySelector('.modes .selected');
      selected ? resolve(selected.textContent + ' ' + document.querySelector('.toasts').textContent) : setTimeout(look, 20, resolve);
    })`);
  });
}
