import type { ComponentChildren, VNode } from 'preact';
import { profileIn } from '../../shared/coach/profile';
import { isUnderRoof } from '../../shared/coach/skills';
import { spinsPay } from '../../shared/coach/standards';
import type { MarkedCells } from '../../shared/coach/verdict';
import type { Step } from '../../shared/engine/play';
import { pointsFor } from '../../shared/engine/scoring';
import type { Situation } from '../../shared/engine/situation';
import { positionOf } from '../../shared/engine/situation';
import { t } from '../i18n';
import { clearName } from '../i18n/names';
import type { Press } from '../input/press';
import { Pieces } from '../view/Pieces';
import type { Outline } from '../view/well-painter';
import { Button } from '../widgets/controls';
import type { KeyHint } from '../widgets/Hints';
import { Icon } from '../widgets/Icon';
import { type LinePlayer, routeIn } from './line-player';
import { pokesOut, StepWell } from './StepWell';

/** The boards are this many pixels wide, at most. */
const BOARD_WIDTH = 200;

const STEP_KEYS = [
  ['Comma', 'Pad4'],
  ['Period', 'Pad5'],
];

export function earnings(line: readonly Step[]): string {
  const goal = line[0]?.before.goal ?? 'attack';
  const worth = ({ lock, before }: Step): number => {
    if (goal === 'attack') return lock.attack;
    if (goal === 'dig') return lock.garbageRows;
    return goal === 'sprint' ? lock.lines : pointsFor(before.rules, lock);
  };
  return t().review.earns[goal](
    line.reduce((sum, step) => sum + worth(step), 0),
    line.length,
  );
}

/** What a step does, in a few words. */
export function captionOf(step: Step): string {
  const { review, clears } = t();
  const { lock, before } = step;
  const words = [
    lock.piece.kind !== before.queue[0] && review.holdFirst,
    lock.spin === 'none' && isUnderRoof(step) && review.tuck,
    lock.perfect ? clears.perfect : lock.lines > 0 && clearName(lock),
    step.topsOut && review.topsOut,
  ];
  return words.filter(Boolean).join(' · ');
}

export interface ShownLine {
  readonly name: MarkedCells['side'];
  readonly title: string;
  readonly steps: readonly Step[];
  /** Cells to point out at its first step. */
  readonly mark?: MarkedCells;
  /** Stands beside the title. */
  readonly extra?: ComponentChildren;
}

interface SideProps {
  line: ShownLine;
  player: LinePlayer;
  isTall: boolean;
}

function Side({ line: { name, title, steps, mark, extra }, player, isTall }: SideProps): VNode | null {
  const { review } = t();
  const index = Math.min(player.step.value, steps.length - 1);
  const step = steps[index];
  if (!step) return null;
  const { before } = step;
  const cell = Math.floor(BOARD_WIDTH / before.rules.width);
  const strokes = index < player.step.value ? Infinity : player.strokes.value;
  const route = routeIn(step);
  const marked: Outline | undefined =
    mark && index === 0 ? { cells: mark.cells, tone: name === 'yours' ? 'spot' : 'good' } : undefined;
  const piece = strokes < route.length ? (route[strokes - 1]?.piece ?? positionOf(before).piece) : undefined;
  const end = profileIn((steps.at(-1) as Step).after);
  // A line may earn less within view and still be better, for the spin that comes next.
  const leavesSpin = end.slotLines >= 2 && spinsPay(before);
  return (
    <figure class={`line ${name}`}>
      <StepWell step={step} cell={cell} label={title} isTall={isTall} piece={piece} mark={marked} />
      <figcaption>
        <b>
          {title}
          {extra}
        </b>
        <span class={step.topsOut ? 'move fatal' : 'move'}>{captionOf(step)}</span>
        <small>{earnings(steps)}</small>
        <small>{leavesSpin ? review.leavesSpin(end.peak, end.holes) : review.leaves(end.peak, end.covered)}</small>
      </figcaption>
    </figure>
  );
}

/** True if the press was a step. */
export function stepLines(player: LinePlayer, { control }: Press): boolean {
  const way = STEP_KEYS.findIndex((keys) => keys.includes(control));
  if (way >= 0) player.show(player.step.value + 2 * way - 1);
  return way >= 0;
}

export function lineHints(player: LinePlayer): KeyHint[] {
  const { viewer } = t();
  return [
    { keys: STEP_KEYS, label: viewer.step },
    { keys: [['Space', 'Pad9']], label: player.playing.value ? viewer.pause : viewer.play, action: player.toggle },
  ];
}

interface Props {
  /** Where both lines start. */
  situation: Situation;
  lines: readonly [ShownLine, ShownLine];
  player: LinePlayer;
  /** What holds for both. */
  note?: string;
}

/** What was in view, and two lines from there on two boards. */
export function TwoLines({ situation, lines, player, note }: Props): VNode {
  const { hud, viewer, review } = t();
  const { rules } = situation;
  const isTall = lines.some(({ steps }) => steps.some(pokesOut));
  const piece = (kind: string, label: string, key = 0): VNode => (
    <Pieces key={key} rules={rules} kinds={kind} cell={10} label={label} />
  );
  return (
    <div class="lines">
      <div class="in-view">
        {rules.hold && <span class="label">{hud.hold}</span>}
        {rules.hold && piece(situation.hold ?? '', hud.hold)}
        <span class="label">{review.pieces}</span>
        {[...situation.queue].map((kind, index) => piece(kind, index === 0 ? review.piece : hud.next, index))}
      </div>
      <Side line={lines[0]} player={player} isTall={isTall} />
      <Side line={lines[1]} player={player} isTall={isTall} />
      <small class="both">{note}</small>
      <div class="stepping">
        <Button label={viewer.previous} onClick={() => player.show(player.step.value - 1)}>
          <Icon name="first" />
        </Button>
        <Button label={player.playing.value ? viewer.pause : review.playLines} onClick={player.toggle}>
          <Icon name={player.playing.value ? 'pause' : 'play'} />
        </Button>
        <Button label={viewer.next} onClick={() => player.show(player.step.value + 1)}>
          <Icon name="last" />
        </Button>
        <small>{review.stepOf(player.step.value + 1, player.length)}</small>
      </div>
    </div>
  );
}
