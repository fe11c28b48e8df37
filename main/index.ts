import { writeSync } from 'node:fs';
import { app, BrowserWindow, nativeTheme } from 'electron';
import { type CommandLine, HELP, parseCommandLine, UsageError } from './command-line';
import { displayProblem, restartOnTheRightDisplay } from './display';
import { GameHost } from './game-host';
import { setMenu } from './menu';
import { registerScheme } from './page';
import { isOnlyInstance } from './single-instance';
import { toggleFullScreen } from './window';

function finish(descriptor: 1 | 2, text: string, code: number): never {
  writeSync(descriptor, `${text}\n`);
  process.exit(code);
}

function readCommandLine(): CommandLine {
  const args = process.argv.slice(1);
  // Run from a checkout, Electron's first plain argument is the game's own folder.
  if (process.defaultApp)
    args.splice(
      args.findIndex((argument) => !argument.startsWith('-')),
      1,
    );
  try {
    return parseCommandLine(args);
  } catch (error) {
    if (error instanceof UsageError) finish(2, `fangkuai: ${error.message}`, 2);
    throw error;
  }
}

function start({ options, replayPath }: CommandLine): void {
  setMenu(() => BrowserWindow.getAllWindows().forEach(toggleFullScreen));
  // Each would otherwise be a process of its own, which costs memory and guards nothing in an offline game.
  // Elsewhere that is untried, and a fault in an audio driver would take the whole game with it.
  if (process.platform === 'linux') {
    app.commandLine.appendSwitch('enable-features', 'NetworkServiceInProcess2');
    app.commandLine.appendSwitch('disable-features', 'AudioServiceOutOfProcess');
  }
  app.commandLine.appendSwitch('no-proxy-server');
  app.commandLine.appendSwitch('host-resolver-rules', 'MAP * ~NOTFOUND');
  // Until its first frame a window has the system theme's colour, and a light one would flash.
  nativeTheme.themeSource = 'dark';
  if (process.platform === 'linux') process.env.GTK_THEME ??= 'Adwaita:dark';
  // The installer's shortcut has this id, and the taskbar groups and pins by it.
  if (process.platform === 'win32') app.setAppUserModelId('fangkuai');
  registerScheme();
  const host = new GameHost(options, replayPath);
  app.on('second-instance', (_event, _argv, _folder, data) => {
    const { replayPath: path } = Object(data) as { replayPath?: unknown };
    void host.show(typeof path === 'string' ? path : undefined);
  });
  app.on('open-file', (event, path) => {
    event.preventDefault();
    void host.show(path);
  });
  app.on('window-all-closed', () => app.quit());
  void app.whenReady().then(() => host.open());
}

const commandLine = readCommandLine();
if (commandLine.help) finish(1, HELP, 0);
if (commandLine.version) finish(1, app.getVersion(), 0);
const problem = displayProblem();
if (problem) finish(2, `fangkuai: ${problem}`, 1);
restartOnTheRightDisplay();
if (commandLine.userDataDir) app.setPath('userData', commandLine.userDataDir);
if (isOnlyInstance(commandLine.replayPath)) start(commandLine);
else app.exit();
