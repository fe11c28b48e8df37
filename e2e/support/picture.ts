import { PNG } from 'pngjs';
import { PIECE_COLOURS } from '../../shared/palette';

export function pixelAt(image, x, y) {
  const at = (Math.floor(y) * image.width + Math.floor(x)) * 4;
  return [...image.data.subarray(at, at + 3)];
}

function letterOf(pixel) {
  const distance = (hex) =>
    Math.hypot(...pixel.map((value, i) => value - Number.parseInt(hex.slice(1 + 2 * i, 3 + 2 * i), 16)));
  const known = Object.entries({ ...PIECE_COLOURS, X: '#6f7896' }).find(([, hex]) => distance(hex) < 42);
  return known?.[0] ?? (Math.max(...pixel) < 130 ? '.' : '?');
}

/** Reads a well from a picture of it, by the colour in the middle of each cell. Top row first. */
export function lettersIn(image, box, columns, rows) {
  return Array.from({ length: rows }, (_, row) =>
    Array.from({ length: columns }, (_, column) =>
      letterOf(
        pixelAt(image, box.x + ((column + 0.5) * box.width) / columns, box.y + ((row + 0.5) * box.height) / rows),
      ),
    ).join(''),
  );
}

export async function screenshot(page, clip) {
  return PNG.sync.read(await page.screenshot({ clip }));
}

/** The player's well as the window really shows it. */
export async function wellOnScreen(page) {
  const [columns, rows] = (await page.locator('.playfield.classic').count()) > 0 ? [9, 18] : [10, 20];
  const image = await screenshot(page, await page.locator('.well').first().boundingBox());
  return lettersIn(image, { x: 0, y: 0, width: image.width, height: image.height }, columns, rows);
}

/** The rows that hold a tile, which is the same wherever gravity has taken a lone piece. */
export async function filledRows(page) {
  return (await wellOnScreen(page)).filter((row) => /[^.]/.test(row));
}

export async function floorRows(page, count) {
  return (await wellOnScreen(page)).slice(-count);
}
