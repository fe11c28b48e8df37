import type { VNode } from 'preact';
import { lineHints, type ShownLine, stepLines, TwoLines } from '../../../game/TwoLines';
import { t } from '../../../i18n';
import { Choice } from '../../../widgets/controls';
import { menuHints } from '../../../widgets/Hints';
import { Dialog } from '../../../widgets/Menu';
import type { Comparison } from './comparison';

export function Compare({ comparison, onClose }: { comparison: Comparison; onClose(): void }): VNode {
  const { offer, player } = comparison;
  const { chosen, steps } = comparison.shown.value;
  const nameOf = (line: number): string => offer.names[line] ?? '';
  const lineAt = (side: 0 | 1, name: ShownLine['name']): ShownLine => ({
    name,
    title: nameOf(chosen[side]),
    steps: steps[side],
    mark: offer.mark?.side === name ? offer.mark : undefined,
  });
  const situation = steps.flat()[0]?.before;
  return (
    <Dialog
      title={offer.title}
      class="compare"
      press={(pressed) => stepLines(player, pressed)}
      hints={menuHints(onClose, ...lineHints(player))}
    >
      {offer.says && <p class="says">{offer.says}</p>}
      {offer.names.length > 2 &&
        [t().sides.left, t().sides.right].map((label, side) => (
          <Choice
            key={label}
            label={label}
            value={chosen[side] as number}
            options={[...offer.names.keys()]}
            show={nameOf}
            onChange={(line) => comparison.choose(side, line)}
          />
        ))}
      {situation ? (
        <TwoLines situation={situation} lines={[lineAt(0, 'yours'), lineAt(1, 'better')]} player={player} />
      ) : (
        <p class="help">{t().board.noPieces}</p>
      )}
    </Dialog>
  );
}
