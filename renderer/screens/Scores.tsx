import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { MODE_IDS } from '../../shared/modes/setup';
import { type Choices, contestFrom, DEFAULT_SETTINGS } from '../../shared/records/settings';
import { back, push } from '../app/navigation';
import { t } from '../i18n';
import { Choice } from '../widgets/controls';
import { menuHints } from '../widgets/Hints';
import { Page } from '../widgets/Menu';
import { ModeOptions } from './ModeOptions';
import { ScoreTable } from './ScoreTable';

const MODES = MODE_IDS.filter((mode) => mode !== 'practice');

// Outside the component, so that the same table is there on return from a replay.
const shown = signal(DEFAULT_SETTINGS.choices);

function show(choices: Choices): void {
  shown.value = choices;
}

function Scores(): VNode {
  const choices = shown.value;
  return (
    <Page title={t().scores.title} class="scores" back={back} hints={menuHints(back)}>
      <div class="filters">
        <Choice
          label={t().options.mode}
          value={choices.mode}
          options={MODES}
          show={(mode) => t().modes[mode].name}
          onChange={(mode) => show({ ...choices, mode })}
        />
        {choices.mode !== 'versus' && <ModeOptions choices={choices} onChange={show} />}
      </div>
      <div class="panel fill">
        <ScoreTable contest={contestFrom(choices)} full />
      </div>
    </Page>
  );
}

export function openScores(choices: Choices): void {
  show(choices.mode === 'practice' ? { ...choices, mode: 'classic' } : choices);
  push(<Scores />);
}
