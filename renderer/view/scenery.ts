// The scene behind a screen. Without one, the plain background shows.
import { signal } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';
import type { Bridge, Notice } from '../../shared/bridge';
import { type Scene, sceneFile } from '../../shared/scenes';
import { afterFirstPicture } from './first-picture';

/** Each step of a fade draws the whole window again. */
const FADE = { duration: 600, easing: 'steps(15)' };

const wanted = signal<Scene | null>(null);

/** Undefined if there is none to show. */
export let loadScene: (scene: Scene, options?: ImageBitmapOptions) => Promise<ImageBitmap | undefined>;

/** Shows it for as long as the component is shown. */
export function useScene(scene: Scene): void {
  useLayoutEffect(() => {
    wanted.value = scene;
    return () => {
      wanted.value = null;
    };
  }, [scene]);
}

/** A bitmap is decoded off the page's thread, and a canvas shows it without drawing it again. */
export function canvasOf(image: ImageBitmap): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement('canvas'), { width: image.width, height: image.height });
  canvas.getContext('bitmaprenderer', { alpha: false })?.transferFromImageBitmap(image);
  return canvas;
}

/** Its pixels go at once, and not at the next collection of garbage. */
function discard(canvas: HTMLCanvasElement): void {
  canvas.getContext('bitmaprenderer')?.transferFromImageBitmap(null);
  canvas.remove();
}

export function showScenes(
  frame: HTMLElement,
  bridge: Bridge,
  report: (notice: Notice) => void,
  isStill: () => boolean,
): void {
  const told = new Set<Scene>();
  loadScene = async (scene, options) => {
    const bytes = await bridge.readScene(scene);
    if (bytes === 'background') return undefined;
    const image =
      bytes === 'missing' ? undefined : await createImageBitmap(new Blob([bytes]), options).catch(() => undefined);
    if (!image && !told.has(scene))
      report({ type: bytes === 'missing' ? 'imageMissing' : 'imageBroken', file: sceneFile(scene) });
    if (!image) told.add(scene);
    return image;
  };

  let current: Scene | null = null;
  const show = async (): Promise<void> => {
    // This also lets one screen's going and the next one's coming pass as a single change.
    await afterFirstPicture();
    const scene = wanted.peek();
    if (scene === current) return;
    current = scene;
    const image = scene && (await loadScene(scene));
    if (scene !== current) return image?.close();
    const before = [...frame.querySelectorAll('canvas')];
    if (image) {
      const canvas = frame.appendChild(canvasOf(image));
      canvas.dataset.scene = scene;
      if (!isStill()) await canvas.animate({ opacity: [0, 1] }, FADE).finished.catch(() => {});
    }
    before.forEach(discard);
  };
  wanted.subscribe(show);
  // A bitmap dies with the GPU process, and only the wells are told that another has started.
  const showAgain = (): void => {
    current = null;
    void show();
  };
  document.addEventListener('contextrestored', showAgain, true);
}
