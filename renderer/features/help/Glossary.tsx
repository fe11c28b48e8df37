import type { VNode } from 'preact';
import { modern } from '../../../shared/rules/modern';
import { t } from '../../i18n';
import type { Catalogue } from '../../i18n/en';
import { Diagram } from '../../view/Diagram';
import { GarbageGauge } from '../../view/hud';
import { Choice } from '../../widgets/controls';
import type { HelpController } from './controller';

type Term = keyof Catalogue['help']['terms'];

const TERMS_A_PAGE = 6;
const ROWS = 5;

/** Small letters are what the term is about. */
const PICTURES: Record<Term, readonly string[]> = {
  clear: ['........OO', 'J...SS..OO', 'jjjssiiiil'],
  drop: ['...TTT....', '....T.....', '..........', 'JJ.eee..OO', 'JZZIeLSSOO'],
  hold: ['iiii...TTT', '........T.', '..........', 'OO.SS...L.', 'OOSS..LLL.'],
  hole: ['...ZZ.....', 'JJ.eZZ..OO', 'JIIIIeSSOO'],
  bag: ['.SS.T..ZZ.', 'SS.TTT..ZZ', '...IIII...', 'J...OO...L', 'JJJ.OO.LLL'],
  gravity: ['....OO....', '....OO....', '....ee....', '....ee....', 'LLL....JJJ'],
  quad: ['JJOOSSLLLi', 'JZOOTSSLZi', 'JZZTTTOOZi', 'IIIILLOOZi'],
  spin: ['OOSS......', 'OOLtttJZZL', 'IIIItJJJZZ'],
  backToBack: ['OOZZ......', 'OOLtttJJJL', 'LLLStSSZZL', 'JJJSSOOLZe', 'IIIITOOLLe'],
  combo: ['JJJ....LLL', 'OOJ....LSS', 'OOZiiiiSST', 'IZZiiiiLTT'],
  perfect: ['LLLJJJooOO', 'LIIIIJooOO'],
  garbage: ['.T....OO..', 'TTT...OO..', 'xxxxxxx.xx', 'xx.xxxxxxx', 'xx.xxxxxxx'],
  attack: ['JJOOSSLLLi', 'JZOOTSSLZi', 'XXXXXXXXXi', 'XXXXXXXXXi'],
  redBar: ['..........', 'J...SS..OO', 'JJJSS...OO'],
  seed: ['..T...IIII', '.TTT......', '..........', '..T...IIII', '.TTT......'],
  finesse: ['....OO....', '....OO....', '..........', 'oo........', 'oo........'],
  das: ['.......lll', 'LLL....l..', 'L.........', '..........', '..........'],
  opener: ['.......J..', 'L..ZZ.SJJJ', 'LeeeZZSSOO', 'LLeIIIISOO'],
  letters: ['.SS.T..ZZ.', 'SS.TTT..ZZ', '...IIII...', 'J...OO...L', 'JJJ.OO.LLL'],
  mini: ['t.........', 'tt........', 'tLLLOOJJJI'],
  accuracy: ['....ee....', '....ee..oo', 'JJ..SS..oo', 'JJJSS.IIII'],
  points: ['J.......OO', 'JJJ.SS..OO', 'iiiissoott'],
  rating: ['.........I', '......L..I', '...OO.L..I', '...OO.LL.I'],
  buildRate: ['....T.....', '...TTTI...', '....SSIZZ.', 'OO.SSLIJZZ', 'OO.LLLIJJJ'],
  league: ['JJJ.......', 'OOJss.LLLI', 'OOssTTTLZI'],
  surge: ['JJOO...LLL', 'JZOOllllSS', 'xxxxxxxx.x', 'xxx.xxxxxx', 'xxxxxx.xxx'],
  longRound: ['.T....OO..', 'TTT...OO..', 'XXXX.XXXXX', 'xxxx.xxxxx', 'xxxx.xxxxx'],
  rates: ['.........i', '......l..i', '...oo.l..i', '...oo.ll.i'],
};

export function Glossary({ controller }: { controller: HelpController }): VNode {
  const { help, practice } = t();
  const terms = Object.keys(PICTURES) as Term[];
  const [page, pages] = [controller.glossaryPage.value, Math.ceil(terms.length / TERMS_A_PAGE)];
  return (
    <>
      <Choice
        label={practice.page}
        value={page}
        options={[...Array(pages).keys()]}
        show={(at) => `${help.pages[at]} · ${at + 1} / ${pages}`}
        onChange={(at) => controller.turnTo(at)}
      />
      <ul class="glossary">
        {terms.slice(page * TERMS_A_PAGE, (page + 1) * TERMS_A_PAGE).map((term) => (
          <li key={term} class="panel">
            <Diagram rows={PICTURES[term]} least={ROWS} cell={16} label={help.terms[term][0]}>
              {term === 'redBar' && <GarbageGauge rules={{ ...modern, visibleRows: ROWS }} rows={3} />}
            </Diagram>
            <p>
              <b>{help.terms[term][0]}</b>
              {help.terms[term][1]}
            </p>
          </li>
        ))}
      </ul>
    </>
  );
}
