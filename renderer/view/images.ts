import { signal } from '@preact/signals';
import type { Notice, Startup } from '../../shared/bridge';
import { KINDS, type Kind } from '../../shared/rules/ruleset';
import { afterFirstPicture } from './first-picture';

export type TileImages = Partial<Record<Kind, { normal: ImageBitmap; dense?: ImageBitmap }>>;

/** A kind without an image gets a plain tile. */
export const tileImages = signal<TileImages>({});

/** The images as main read them, and whom to tell of a bad one. */
interface Source {
  readonly files: Startup['images'];
  report(notice: Notice): void;
}

async function decode({ files, report }: Source, file: string): Promise<ImageBitmap | undefined> {
  const bytes = files[file];
  const image = bytes && (await createImageBitmap(new Blob([bytes])).catch(() => undefined));
  if (!image) report({ type: bytes ? 'imageBroken' : 'imageMissing', file });
  return image;
}

const THUMBNAIL = 6;
const MAX_MEAN_DIFFERENCE = 6;

/** A player who replaces only I.png must see it on a dense display too, so a 2× image counts only if it matches. */
function looksAlike(first: ImageBitmap, second: ImageBitmap): boolean {
  const [a, b] = [first, second].map((image) => {
    const pen = new OffscreenCanvas(THUMBNAIL, THUMBNAIL).getContext('2d', {
      willReadFrequently: true,
    }) as OffscreenCanvasRenderingContext2D;
    pen.imageSmoothingQuality = 'high';
    pen.drawImage(image, 0, 0, THUMBNAIL, THUMBNAIL);
    return pen.getImageData(0, 0, THUMBNAIL, THUMBNAIL).data;
  }) as [Uint8ClampedArray, Uint8ClampedArray];
  return a.reduce((sum, value, index) => sum + Math.abs(value - (b[index] ?? 0)), 0) / a.length < MAX_MEAN_DIFFERENCE;
}

async function addDenseTiles(source: Source): Promise<void> {
  const images = { ...tileImages.value };
  for (const kind of KINDS) {
    const normal = images[kind]?.normal;
    const dense = normal && (await decode(source, `${kind}@2x.png`));
    if (dense && looksAlike(normal, dense)) images[kind] = { normal, dense };
  }
  tileImages.value = images;
}

async function showBackground(source: Source, backdrop: HTMLElement): Promise<void> {
  const file = 'background.png';
  const image = await decode(source, file);
  image?.close();
  if (image)
    backdrop.style.setProperty('--picture', `url(${URL.createObjectURL(new Blob([source.files[file] ?? '']))})`);
}

/** Resolves as soon as there are tiles to draw with; the rest follows. */
export async function loadImages(
  files: Source['files'],
  backdrop: HTMLElement,
  report: Source['report'],
): Promise<void> {
  const source = { files, report };
  const normal = await Promise.all(KINDS.map(async (kind) => [kind, await decode(source, `${kind}.png`)] as const));
  tileImages.value = Object.fromEntries(normal.flatMap(([kind, image]) => (image ? [[kind, { normal: image }]] : [])));
  void afterFirstPicture()
    .then(() => showBackground(source, backdrop))
    .then(() => addDenseTiles(source));
}
