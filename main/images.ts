import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { app } from 'electron';
import type { Handlers, Startup } from '../shared/bridge';
import { KINDS } from '../shared/rules/ruleset';
import { sceneFile } from '../shared/scenes';
import { causeOf, readBounded } from './storage/files';

const MAX_IMAGE_BYTES = 16 * 1024 * 1024;
/** Of the background as the art tool draws it. */
const BACKGROUND_SHA256 = 'f821d59928fe6fd887eaaad5a22bb135798033b2ef5f4901fa3d90ef4a204b5a';
const FILES = ['background.png', ...KINDS.flatMap((kind) => [`${kind}.png`, `${kind}@2x.png`])];

/** In an installed game the images lie beside the archive, where a player can replace them. */
export function imagePath(file: string): string {
  return join(app.isPackaged ? process.resourcesPath : app.getAppPath(), 'assets', 'images', file);
}

/** The player's own folder needs no administrator, and outlives an upgrade. */
const readOwn = (file: string): Promise<Buffer<ArrayBuffer>> =>
  readBounded(join(app.getPath('userData'), 'images', file), MAX_IMAGE_BYTES);

const unlessThere =
  <Other>(other: () => Promise<Other>) =>
  (error: unknown): Promise<Other> =>
    causeOf(error) === 'ENOENT' ? other() : Promise.reject(error);

function readImage(file: string): Promise<Buffer<ArrayBuffer>> {
  return readOwn(file).catch(unlessThere(() => readBounded(imagePath(file), MAX_IMAGE_BYTES)));
}

async function hasOwnBackground(): Promise<boolean> {
  const bytes = await readImage('background.png').catch(() => undefined);
  return bytes !== undefined && createHash('sha256').update(bytes).digest('hex') !== BACKGROUND_SHA256;
}

/** The player's own scene comes first, then their own background, and then ours. */
export const readScene: Handlers['readScene'] = (scene) =>
  readOwn(sceneFile(scene))
    .catch(
      unlessThere(async () => ((await hasOwnBackground()) ? ('background' as const) : readImage(sceneFile(scene)))),
    )
    .catch(() => 'missing' as const);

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
