import type { VNode } from 'preact';
import { FEAT_COLOURS, type Feat } from './feats';

/** How many lights each is made of. A new level has its scene. */
const LIGHTS: Record<Feat, number> = {
  quad: 8,
  spin: 24,
  perfect: 20,
  solved: 12,
  record: 22,
  win: 48,
  toppedOut: 22,
  levelUp: 0,
};

/** Steps by irrational shares spread the lights evenly, and the same way every time. */
const share = (index: number, step: number): number => (index * step) % 1;

/** Plays once, behind the well that has the anchor's name and behind every panel. moments.css has its figures. */
export function Moment({ feat, anchor, onEnd }: { feat: Feat; anchor: string; onEnd(): void }): VNode {
  return (
    <div
      class={`moment ${feat}`}
      aria-hidden="true"
      style={{ positionAnchor: anchor, color: FEAT_COLOURS[feat] }}
      onAnimationEnd={({ animationName }) => animationName === 'moment' && onEnd()}
    >
      {Array.from({ length: LIGHTS[feat] }, (_, index) => (
        <i
          key={index}
          style={{
            '--share': index / LIGHTS[feat],
            '--side': index % 2 ? 1 : -1,
            '--quarter': index % 4,
            '--luck': share(index, 0.618),
            '--other': share(index, 0.414),
          }}
        />
      ))}
    </div>
  );
}
