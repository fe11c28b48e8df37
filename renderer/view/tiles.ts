import { computed, signal } from '@preact/signals';
import { CELL_LETTERS } from '../../shared/engine/board';
import { PIECE_COLOURS } from '../../shared/palette';
import { isKind, type Kind } from '../../shared/rules/ruleset';
import { type TileImages, tileImages } from './images';

const GARBAGE_COLOUR = '#6f7896';

/** Okabe and Ito's colour-blind palette. */
const DISTINCT_COLOURS: Record<Kind, string> = {
  I: '#56b4e9',
  J: '#0072b2',
  L: '#e69f00',
  O: '#f0e442',
  S: '#009e73',
  T: '#cc79a7',
  Z: '#d55e00',
};

/** Strokes in a 24-unit tile. */
const PATTERNS: Record<Kind, string> = {
  I: 'M7 9h10M7 15h10',
  J: 'M9 7v10M15 7v10',
  L: 'M12 6.5v11M6.5 12h11',
  O: 'M12 7a5 5 0 1 0 0.01 0',
  S: 'M7 17L17 7',
  T: 'M12 7l5.5 9.5h-11z',
  Z: 'M7.5 7.5l9 9M16.5 7.5l-9 9',
};

/** The tiles in force, each scaled once for every size that is asked for. */
export class Tiles {
  private readonly sprites = new Map<number, OffscreenCanvas>();

  constructor(
    private readonly images: TileImages,
    private readonly colourBlind: boolean,
  ) {}

  colour(cell: number): string {
    const kind = CELL_LETTERS[cell];
    return isKind(kind) ? (this.colourBlind ? DISTINCT_COLOURS : PIECE_COLOURS)[kind] : GARBAGE_COLOUR;
  }

  sprite(cell: number, width: number, height: number): OffscreenCanvas {
    const key = (width * 4096 + height) * 16 + cell;
    const sprite = this.sprites.get(key) ?? this.draw(cell, Math.max(width, 1), Math.max(height, 1));
    this.sprites.set(key, sprite);
    return sprite;
  }

  private draw(cell: number, width: number, height: number): OffscreenCanvas {
    const sprite = new OffscreenCanvas(width, height);
    // This keeps it in main memory, where a reset of the GPU cannot blank it.
    const pen = sprite.getContext('2d', { willReadFrequently: true }) as OffscreenCanvasRenderingContext2D;
    const kind = CELL_LETTERS[cell];
    const images = isKind(kind) && !this.colourBlind ? this.images[kind] : undefined;
    if (images) {
      pen.imageSmoothingQuality = 'high';
      pen.drawImage(width > images.normal.width ? (images.dense ?? images.normal) : images.normal, 0, 0, width, height);
      return sprite;
    }
    pen.scale(width / 24, height / 24);
    pen.fillStyle = this.colour(cell);
    pen.roundRect(0.5, 0.5, 23, 23, 3);
    pen.fill();
    if (this.colourBlind && isKind(kind)) {
      Object.assign(pen, {
        lineWidth: 2.2,
        lineCap: 'round',
        lineJoin: 'round',
        strokeStyle: kind === 'J' ? '#e6f2ff' : '#0b0e1ac0',
      });
      pen.stroke(new Path2D(PATTERNS[kind]));
    }
    return sprite;
  }
}

/** The root keeps it in step with the settings. */
export const colourBlind = signal(false);
export const tiles = computed(() => new Tiles(tileImages.value, colourBlind.value));
