import { join } from 'node:path';
import { app } from 'electron';
import type { Startup } from '../shared/bridge';
import { KINDS } from '../shared/rules/ruleset';
import { causeOf, readBounded } from './storage/files';

const MAX_IMAGE_BYTES = 16 * 1024 * 1024;
const FILES = ['background.png', ...KINDS.flatMap((kind) => [`${kind}.png`, `${kind}@2x.png`])];

/** In an installed game the images lie beside the archive, where a player can replace them. */
export function imagePath(file: string): string {
  return join(app.isPackaged ? process.resourcesPath : app.getAppPath(), 'assets', 'images', file);
}

/** An image in the player's own folder comes first: it needs no administrator, and outlives an upgrade. */
function readImage(file: string): Promise<Buffer<ArrayBuffer>> {
  return readBounded(join(app.getPath('userData'), 'images', file), MAX_IMAGE_BYTES).catch((error: unknown) =>
    causeOf(error) === 'ENOENT' ? readBounded(imagePath(file), MAX_IMAGE_BYTES) : Promise.reject(error),
  );
}

/** Leaves out what cannot be read: the renderer draws a plain tile and says so. */
export async function readImages(): Promise<Startup['images']> {
  const reads = FILES.map((file) =>
    readImage(file).then(
      (bytes) => [[file, bytes] as const],
      () => [],
    ),
  );
  return Object.fromEntries((await Promise.all(reads)).flat());
}
