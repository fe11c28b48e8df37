import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Scene } from '../../shared/scenes';
import { afterFirstPicture } from '../view/first-picture';
import { canvasOf, loadScene } from '../view/scenery';

/** A small copy of a scene. `height` is that of its pixels, and the styles say how it is shown. */
export function ScenePicture({ scene, height }: { scene: Scene; height: number }): VNode {
  const frame = useRef<HTMLSpanElement>(null);
  useEffect(() => {
    let isShown = true;
    void afterFirstPicture()
      .then(() => loadScene(scene, { resizeHeight: Math.round(height * devicePixelRatio), resizeQuality: 'medium' }))
      .then((image) => image && isShown && frame.current?.replaceChildren(canvasOf(image)));
    return () => {
      isShown = false;
    };
  }, [scene, height]);
  return <span ref={frame} class="scene-picture" aria-hidden="true" />;
}
