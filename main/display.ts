import { existsSync, readFileSync } from 'node:fs';
import { app } from 'electron';

function isListening(socket: string): boolean {
  // A sandbox may hide the file, and leave only the kernel's abstract socket of the same name.
  return (
    existsSync(socket) ||
    !existsSync('/proc/net/unix') ||
    readFileSync('/proc/net/unix', 'latin1').includes(`@${socket}\n`)
  );
}

/**
 * Chromium goes by the session's type, which a compositor started from a console leaves at `tty`. It has chosen before
 * this script runs, so where it chose a display that is not there, the process is replaced by one that is told which to take.
 */
export function restartOnTheRightDisplay(): void {
  const { DISPLAY, WAYLAND_DISPLAY } = process.env;
  const only = WAYLAND_DISPLAY && !DISPLAY ? 'wayland' : DISPLAY && !WAYLAND_DISPLAY ? 'x11' : undefined;
  const isAsked = process.argv.some((argument) => argument.startsWith('--ozone-platform='));
  if (
    process.platform !== 'linux' ||
    !only ||
    isAsked ||
    (app.commandLine.getSwitchValue('ozone-platform') || 'x11') === only
  )
    return;
  // Electron's Node has this, and the types of the oldest Node that builds the game do not.
  const replacing = process as unknown as { execve(file: string, args: string[], env: NodeJS.ProcessEnv): never };
  replacing.execve(process.execPath, [...process.argv, `--ozone-platform=${only}`], process.env);
}

/** Why no window can open, if that is plain beforehand. Chromium would only crash. */
export function displayProblem(): string | null {
  const { DISPLAY, WAYLAND_DISPLAY } = process.env;
  const isChosen =
    app.commandLine.hasSwitch('display') || app.commandLine.getSwitchValue('ozone-platform') === 'headless';
  if (process.platform !== 'linux' || isChosen || WAYLAND_DISPLAY) return null;
  if (!DISPLAY) return 'there is no display to open a window on: neither DISPLAY nor WAYLAND_DISPLAY is set';
  const local = /^:(\d+)/.exec(DISPLAY)?.[1];
  return local && !isListening(`/tmp/.X11-unix/X${local}`) ? `the display "${DISPLAY}" is not running` : null;
}
