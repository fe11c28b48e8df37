import type { Language } from '../../shared/records/settings';
import { language } from '../app/state';
import { type Catalogue, en } from './en';
import { zhCN } from './zh-CN';

const CATALOGUES: Record<Language, Catalogue> = { en, 'zh-CN': zhCN };

/** The words of the current language. A component that calls it follows a change of language. */
export function t(): Catalogue {
  return CATALOGUES[language.value];
}
