// Shapes and rates are from Ivan's Comprehensive Opener Database, github.com/swng/opener_db.
import type { Training } from '../records/training';
import { type OpenerShape, problemWith } from './build';

export interface Opener extends OpenerShape {
  readonly name: string;
}

const shape = (rows: string): string[] => rows.split(' ');

export const OPENERS: readonly Opener[] = [
  { name: 'TKI (Fonzie)', rows: shape('.......J.. L..ZZ.SJJJ LTTTZZSSOO LLTIIIISOO'), spinLines: 2 },
  {
    name: 'DT Cannon',
    payoff: 'doubleTriple',
    rows: shape('....T..... ...TTTI... ....SSIZZ. OO.SSLIJZZ OO.LLLIJJJ'),
    anyTiling: true,
  },
  {
    name: 'PCO (I held)',
    payoff: 'perfectClear',
    rows: shape('ZZ.....JJJ TZZ....OOJ TTSS...OOL TSS....LLL'),
    anyTiling: true,
  },
  { name: 'MKO', rows: shape('S.....Z..I SS...ZZ..I JS...ZLOOI JJJ.LLLOOI') },
  { name: 'Albatross Special', rows: shape('...ZZ....I S...ZZJJJI SS.OOLLLJI .S.OOL...I') },
  { name: 'Hachispin', rows: shape('......Z... I....ZZ... I.JJJZTTT. ILLLJOOTSS IL...OOSS.'), spinLines: 1 },
  { name: 'SDPC', rows: shape('........S. I.......SS IJJ...TTTS IJLLLZZTOO IJL...ZZOO'), spinLines: 1 },
  { name: 'Mountainous 2', rows: shape('IS........ ISS....T.. IJS.ZZTTOO IJJJ.ZZTOO') },
  { name: 'Honey Cup', rows: shape('.SS....... SSL....T.. LLL.ZZTTOO IIII.ZZTOO') },
  { name: 'Stray Cannon', rows: shape('.........I ..L..T.ZJI OOL.TTZZJI OOLL.TZJJI') },
  { name: 'Gamushiro', rows: shape('S......I.. SS....TI.. JS.ZZTTIOO JJJ.ZZTIOO') },
  { name: 'Grace System', rows: shape('SIIIIZ.... SSOOZZ.... JSOOZL.... JJJLLL....'), anyTiling: true },
];

/** These, and then the player's own. */
export function openersOf({ shapes }: Training): Opener[] {
  const own = Object.entries(shapes).map(([name, { rows }]) => ({ name, rows }));
  return [...OPENERS, ...own.filter((opener) => !problemWith(opener))];
}
