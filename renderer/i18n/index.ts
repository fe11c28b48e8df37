import { signal } from '@preact/signals';
import type { Language } from '../../shared/records/settings';
import { type Catalogue, en } from './en';
import { zhCN } from './zh-CN';

const CATALOGUES: Record<Language, Catalogue> = { en, 'zh-CN': zhCN };

/** The root keeps it in step with the settings. */
export const language = signal<Language>('en');

/** The words of the current language. A component that calls it follows a change of language. */
export function t(): Catalogue {
  return CATALOGUES[language.value];
}
