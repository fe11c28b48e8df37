import { powerMonitor, powerSaveBlocker } from 'electron';

let blocker: number | undefined;

export function keepAwake(awake: boolean): void {
  if (awake === (blocker !== undefined)) return;
  if (blocker !== undefined) powerSaveBlocker.stop(blocker);
  blocker = awake ? powerSaveBlocker.start('prevent-display-sleep') : undefined;
}

/** Linux reports no lock, but there the window loses the focus. */
export function onAway(listen: () => void): void {
  powerMonitor.on('suspend', listen);
  powerMonitor.on('lock-screen', listen);
}
