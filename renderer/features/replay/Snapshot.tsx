import type { ComponentChildren, VNode } from 'preact';
import type { Step } from '../../../shared/engine/play';
import { pokesOut, StepWell } from '../../game/StepWell';
import type { Outline } from '../../view/well-painter';

interface Props {
  step: Step;
  /** The well's height, in pixels. */
  height: number;
  label: string;
  mark?: Outline;
  /** For two that are compared, and have to be drawn alike. */
  isTall?: boolean;
  children?: ComponentChildren;
}

export function Snapshot({ step, height, label, mark, isTall = pokesOut(step), children }: Props): VNode {
  const cell = Math.floor(height / step.before.rules.visibleRows);
  return (
    <figure class="snapshot">
      <StepWell step={step} cell={cell} label={label} isTall={isTall} mark={mark} />
      <figcaption>
        <bdi>{label}</bdi>
        {children}
      </figcaption>
    </figure>
  );
}
