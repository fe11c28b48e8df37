import type { VNode } from 'preact';
import { rankingOf } from '../../../shared/modes';
import { contestFrom } from '../../../shared/records/settings';
import { t } from '../../i18n';
import { Choice } from '../../widgets/controls';
import { Empty } from '../../widgets/Empty';
import { ModeOptions } from '../../widgets/ModeOptions';
import { ScoreTable } from '../../widgets/ScoreTable';
import { RANKED_MODES, type ScoresController } from './scores-controller';

export function Scores({ controller }: { controller: ScoresController }): VNode {
  const choices = controller.choices.value;
  return (
    <>
      <div class="filters">
        <Choice
          label={t().options.mode}
          value={choices.mode}
          options={RANKED_MODES}
          show={(mode) => t().modes[mode].name}
          onChange={(mode) => controller.choose({ ...choices, mode })}
        />
        <ModeOptions
          choices={choices}
          only={rankingOf(contestFrom(choices)) ? undefined : ['versusPace', 'matchRules']}
          onChange={(changed) => controller.choose(changed)}
        />
      </div>
      <div class="panel fill">
        <ScoreTable
          contest={contestFrom(choices)}
          onWatch={(game) => controller.watch(game)}
          empty={<Empty text={t().scores.none} invitation={controller.invitation} />}
        />
      </div>
    </>
  );
}
