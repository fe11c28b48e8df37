import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { startDisplay } from '../../tools/virtual-display';
import { lettersIn } from './picture';

const CLASSIC_WELL = { x: 36, y: 24, width: 432, height: 864 };

/** In an XWD dump, the pixels follow the header and its colour map. */
const pixelsStart = (dump) => dump.readUInt32BE(0) + dump.readUInt32BE(76) * 12;

/** A screen of its own, driven and watched from outside as a person would: no Playwright touches the game. */
export async function openDesktop(size = '1280x1024') {
  const frames = mkdtempSync(join(tmpdir(), 'fangkuai-screen-'));
  const display = await startDisplay(size, ['-fbdir', frames]);
  const env = { ...process.env, DISPLAY: display.name };
  const output = (command, ...args) => spawnSync(command, args, { env, encoding: 'utf8' }).stdout.trim();

  function geometry(window) {
    const info = output('xwininfo', '-id', window);
    const [x, y, width, height] = ['Absolute upper-left X:', 'Absolute upper-left Y:', 'Width:', 'Height:'].map(
      (label) => Number.parseInt(info.split(label)[1], 10),
    );
    return { x, y, width, height };
  }

  /** The screen's pixels, from the X server's own dump of them. */
  function picture() {
    const dump = readFileSync(join(frames, 'Xvfb_screen0'));
    const data = dump.subarray(pixelsStart(dump));
    for (let at = 0; at < data.length; at += 4) [data[at], data[at + 2]] = [data[at + 2], data[at]];
    return { width: dump.readUInt32BE(48) / 4, data };
  }

  return {
    display: display.name,
    output,
    geometry,
    picture,
    /** The brightest channel of one pixel, read quickly enough to catch a flash. */
    brightnessAt(x, y) {
      const dump = readFileSync(join(frames, 'Xvfb_screen0'));
      const at = pixelsStart(dump) + y * dump.readUInt32BE(48) + x * 4;
      return Math.max(...dump.subarray(at, at + 3));
    },
    xdotool: (...args) => execFileSync('xdotool', args, { env }),
    activeWindow: () => output('xdotool', 'getactivewindow'),
    async gameWindow() {
      const find = () => output('xdotool', 'search', '--onlyvisible', '--class', 'fangkuai').split('\n')[0];
      let found = '';
      await expect
        .poll(
          () => {
            found = find();
            return found;
          },
          { timeout: 60_000 },
        )
        .not.toBe('');
      return found;
    },
    /** The rows of Classic's well that hold something, top first. */
    classicRows(window) {
      const { x, y, height } = geometry(window);
      const [left, top, wide, high] = Object.values(CLASSIC_WELL).map((value) => (value * height) / 940);
      return lettersIn(picture(), { x: x + left, y: y + top, width: wide, height: high }, 9, 18);
    },
    close() {
      display.stop();
      rmSync(frames, { recursive: true, force: true, maxRetries: 5 });
    },
  };
}
