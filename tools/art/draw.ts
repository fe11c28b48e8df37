// Draws everything in assets/. Run it with `npx tsx tools/art/draw.ts`.
import { mkdirSync, writeFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import sharp from 'sharp';
import { PIECE_COLOURS } from '../../shared/palette';
import { KINDS } from '../../shared/rules/ruleset';
import { SCENES, sceneFile } from '../../shared/scenes';
import { STAGE } from '../../shared/stage';
import { sumOf } from '../../shared/sum';
import { picture } from './scenes/brush';
import { JOURNEY } from './scenes/journey';
import { MODE_SCENES } from './scenes/modes';

type Colour = [red: number, green: number, blue: number];
/** The colour at a point of the unit square, or null where the picture is transparent. */
type Painter = (x: number, y: number) => Colour | null;

const WHITE: Colour = [255, 255, 255];
const rgb = (hex: string): Colour => [1, 3, 5].map((at) => Number.parseInt(hex.slice(at, at + 2), 16)) as Colour;
const INK = rgb(STAGE.background);
const mix = (from: Colour, to: Colour, share: number): Colour =>
  from.map((value, i) => value + ((to[i] as number) - value) * share) as Colour;

/** Whether a point is in the unit square shrunk by `inset`, with corners of `radius`. */
function inRounded(x: number, y: number, inset: number, radius: number): boolean {
  const beyond = (value: number): number => Math.max(Math.abs(value - 0.5) - (0.5 - inset - radius), 0);
  return Math.hypot(beyond(x), beyond(y)) <= radius;
}

function tile(hex: string): Painter {
  const base = rgb(hex);
  return (x, y) => {
    if (!inRounded(x, y, 1 / 48, 0.12)) return null;
    if (!inRounded(x, y + 0.07, 1 / 48, 0.12) && y > 0.5) return mix(base, INK, 0.36);
    if (!inRounded(x, y - 0.04, 1 / 48, 0.12) && y < 0.5) return mix(base, WHITE, 0.5);
    if (inRounded(x, y + 0.015, 0.21, 0.07)) return mix(base, WHITE, 0.03 + 0.14 * y);
    return y < 0.5 ? mix(base, WHITE, 0.3 * (0.5 - y)) : mix(base, INK, 0.28 * (y - 0.5));
  };
}

/** It repeats sideways without a seam, to fill a wide display. */
const background: Painter = (x, y) => {
  const glow = 0.7 * Math.exp(-2.6 * y ** 2);
  const lit = mix(INK, rgb('#151b36'), glow);
  const [column, row] = [(x * STAGE.width) / 54, (y * STAGE.height) / 54];
  const skyline = 14.2 + 2.4 * Math.sin(Math.floor(column) * 1.9) * Math.cos(Math.floor(column) * 0.7);
  return Math.floor(row) > skyline && inRounded(column % 1, row % 1, 0.04, 0.12) ? mix(lit, rgb('#39457e'), 0.07) : lit;
};

/** Three tiles at rest, and a fourth about to drop into their corner. */
const ICON_TILES = [
  { paint: tile(PIECE_COLOURS.T), left: 0.2, top: 0.23 },
  { paint: tile(PIECE_COLOURS.I), left: 0.2, top: 0.53 },
  { paint: tile(PIECE_COLOURS.L), left: 0.5, top: 0.53 },
  { paint: tile(PIECE_COLOURS.O), left: 0.5, top: 0.15 },
];
const icon: Painter = (x, y) => {
  if (!inRounded(x, y, 0.04, 0.2)) return null;
  const tiles = ICON_TILES.map(({ paint, left, top }) => paint((x - left) / 0.3, (y - top) / 0.3));
  return tiles.find(Boolean) ?? mix(rgb('#27305c'), INK, y * 0.85);
};

function save(file: string, width: number, height: number, paint: Painter): void {
  const grid = width > 300 ? 2 : 6;
  const image = new PNG({ width, height });
  for (let pixel = 0; pixel < width * height; pixel++) {
    const samples = Array.from({ length: grid * grid }, (_, i) =>
      paint(
        ((pixel % width) + ((i % grid) + 0.5) / grid) / width,
        (Math.floor(pixel / width) + (Math.floor(i / grid) + 0.5) / grid) / height,
      ),
    ).filter((colour) => colour !== null);
    const mean = samples.reduce((sum, colour, i) => mix(sum, colour, 1 / (i + 1)), INK);
    image.data.set([...mean, (255 * samples.length) / grid ** 2].map(Math.round), pixel * 4);
  }
  writeFileSync(new URL(`../../assets/${file}`, import.meta.url), PNG.sync.write(image));
}

for (const kind of KINDS) {
  save(`images/${kind}.png`, 48, 48, tile(PIECE_COLOURS[kind]));
  save(`images/${kind}@2x.png`, 96, 96, tile(PIECE_COLOURS[kind]));
}
save('images/background.png', STAGE.width, STAGE.height, background);
save('images/icon.png', 128, 128, icon);
for (const size of [16, 32, 48, 64, 128, 256, 512, 1024]) save(`icons/${size}x${size}.png`, size, size, icon);

/** A brighter scene is brought down to this, with its lights kept, so that the tiles stay the brightest thing. */
const SCENE_MEAN = 82;

mkdirSync(new URL('../../assets/images/scenes', import.meta.url), { recursive: true });
for (const scene of SCENES) {
  const drawing = await sharp(Buffer.from(picture({ ...JOURNEY, ...MODE_SCENES }[scene]())))
    .removeAlpha()
    .png()
    .toBuffer();
  const { channels } = await sharp(drawing).stats();
  const mean = sumOf(channels, (channel) => channel.mean) / channels.length;
  const dusk = Math.max(1, Math.log(SCENE_MEAN / 255) / Math.log(mean / 255));
  const bytes = await sharp(drawing).gamma(dusk, 1).jpeg({ quality: 88, chromaSubsampling: '4:4:4' }).toBuffer();
  writeFileSync(new URL(`../../assets/images/${sceneFile(scene)}`, import.meta.url), bytes);
}
