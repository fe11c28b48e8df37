import type { VNode } from 'preact';
import { cellOf } from '../../../shared/engine/board';
import type { Language } from '../../../shared/records/settings';
import { isKind } from '../../../shared/rules/ruleset';
import { language } from '../../i18n';
import { useDrawing } from '../../view/surface';
import { tiles } from '../../view/tiles';

const HEIGHTS: Record<Language, number> = { en: 70, 'zh-CN': 90 };

/** The game's name, built of its own tiles. */
const LETTERING: Record<Language, readonly string[]> = {
  en: [
    'ZZZ..LL..O...O..SSS.I..I.J..J..TT..ZZZ',
    'Z...L..L.OO..O.S....I.I..J..J.T..T..Z.',
    'ZZ..LLLL.O.O.O.S.SS.II...J..J.TTTT..Z.',
    'Z...L..L.O..OO.S..S.I.I..J..J.T..T..Z.',
    'Z...L..L.O...O..SSS.I..I..JJ..T..T.ZZZ',
  ],
  'zh-CN': [
    '....O.......L.....T...',
    'IIIIIIIII...L...TTTTT.',
    '...J.......LLL....T.T.',
    '...JJJJJ....L.....T.T.',
    '...J...J....L..SSSSSSS',
    '..J....J....L.....Z...',
    '..J....J....LL...Z.Z..',
    '.J.....J...L....Z...Z.',
    'J....JJ........Z.....Z',
  ],
};

export function Wordmark(): VNode {
  const [rows, current] = [LETTERING[language.value], tiles.value];
  const height = HEIGHTS[language.value];
  const canvas = useDrawing((pen) => {
    const size = Math.floor(pen.canvas.height / rows.length);
    const left = Math.floor((pen.canvas.width - size * (rows[0]?.length ?? 0)) / 2);
    for (const [y, row] of rows.entries())
      for (const [x, letter] of [...row].entries())
        if (isKind(letter)) pen.drawImage(current.sprite(cellOf(letter), size, size), left + x * size, y * size);
  });
  return (
    <canvas
      ref={canvas}
      style={{ width: `${(height * (rows[0]?.length ?? 0)) / rows.length}px`, height: `${height}px` }}
    />
  );
}
