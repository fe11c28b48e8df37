import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { MAX_SEED } from '../../shared/engine/random';
import { readWhole } from '../../shared/typed-numbers';
import { t } from '../i18n';
import { useStores } from '../services/context';
import { Button } from './controls';
import { NumberDialog } from './NumberDialog';

/** A seed is typed here or given by --seed, and holds until the window closes. */
export function SeedButton(): VNode {
  const { home, results } = t();
  const { options } = useStores();
  const { seed } = options.value;
  const [isAsking, setAsking] = useState(false);
  const apply = (typed: number | undefined): void => {
    setAsking(false);
    options.value = { ...options.peek(), seed: typed };
  };
  return (
    <>
      <Button onClick={() => setAsking(true)}>{seed === undefined ? home.setSeed : home.seedIs(seed)}</Button>
      {isAsking && (
        <NumberDialog
          title={results.seed}
          help={home.seedHelp}
          problem={home.badSeed(MAX_SEED)}
          text={String(seed ?? '')}
          read={(text) => (text.trim() === '' ? undefined : readWhole(text, MAX_SEED))}
          onApply={apply}
          onCancel={() => setAsking(false)}
        />
      )}
    </>
  );
}
