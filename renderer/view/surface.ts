import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

/**
 * Keeps a canvas at one pixel to a device pixel, through any zoom or change of monitor.
 * `repaint` runs whenever that or a reset of the GPU has cleared it, before the frame is shown.
 */
export function useSurface(repaint: () => void): RefObject<HTMLCanvasElement | null> {
  const canvas = useRef<HTMLCanvasElement>(null);
  const latest = useRef(repaint);
  latest.current = repaint;
  useLayoutEffect(() => {
    const element = canvas.current as HTMLCanvasElement;
    const observer = new ResizeObserver(([entry]) => {
      const [size] = entry?.devicePixelContentBoxSize ?? [];
      if (!size) return;
      element.width = size.inlineSize;
      element.height = size.blockSize;
      latest.current();
    });
    observer.observe(element, { box: 'device-pixel-content-box' });
    element.addEventListener('contextrestored', () => latest.current());
    return () => observer.disconnect();
  }, []);
  return canvas;
}

/** A surface that is drawn anew at each render, once it has its size. */
export function useDrawing(draw: (pen: CanvasRenderingContext2D) => void): RefObject<HTMLCanvasElement | null> {
  const pen = useRef<CanvasRenderingContext2D | null>(null);
  const paint = (): void => {
    if (!pen.current) return;
    pen.current.clearRect(0, 0, pen.current.canvas.width, pen.current.canvas.height);
    draw(pen.current);
  };
  const canvas = useSurface(() => {
    pen.current = (canvas.current as HTMLCanvasElement).getContext('2d');
    paint();
  });
  useLayoutEffect(paint);
  return canvas;
}
