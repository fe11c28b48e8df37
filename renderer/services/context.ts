import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Stores } from './stores';

export const StoresContext = createContext<Stores | null>(null);

/** For views, which may read the player's settings and records. Only controllers change them. */
export function useStores(): Pick<
  Stores,
  'options' | 'settings' | 'shownKeys' | 'scores' | 'training' | 'levelSuited' | 'schedule' | 'reducedMotion'
> {
  return useContext(StoresContext) as Stores;
}
