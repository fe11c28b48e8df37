import type { VNode } from 'preact';
import type { BotLevel } from '../../shared/modes/setup';
import { numberOf } from '../../shared/records/opponent';
import { FACES } from './faces';

/** A level's face. It stands beside the level's name, so it has no label of its own. */
export function Portrait({ level, size }: { level: BotLevel; size: number }): VNode {
  const { backdrop, shapes } = FACES[numberOf(level) - 1] as (typeof FACES)[number];
  return (
    <svg
      class="portrait"
      viewBox="-24 0 48 48"
      width={size}
      height={size}
      style={{ background: backdrop }}
      aria-hidden="true"
    >
      {shapes.flatMap(([fill, outline]) =>
        [1, -1].map((side) => (
          <path key={`${outline} ${side}`} fill={fill} d={outline} transform={`scale(${side} 1)`} />
        )),
      )}
    </svg>
  );
}
