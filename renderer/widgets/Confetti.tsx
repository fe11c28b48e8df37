import type { VNode } from 'preact';
import { PIECE_COLOURS } from '../../shared/palette';

const COLOURS = Object.values(PIECE_COLOURS);
const SCRAPS = 42;
/** Steps by irrational shares spread the scraps evenly, and the same way every time. */
const share = (index: number, step: number): number => (index * step) % 1;

/** Falls once, behind a dialog. With reduced motion it is not there. */
export function Confetti(): VNode {
  return (
    <div class="confetti" aria-hidden="true">
      {Array.from({ length: SCRAPS }, (_, index) => (
        <i
          key={index}
          style={{
            left: `${100 * share(index, 0.618)}%`,
            background: COLOURS[index % COLOURS.length],
            animationDelay: `${700 * share(index, 0.414) - 200}ms`,
            animationDuration: `${1300 + 1000 * share(index, 0.732)}ms`,
            '--drift': `${160 * share(index, 0.236) - 80}px`,
          }}
        />
      ))}
    </div>
  );
}
