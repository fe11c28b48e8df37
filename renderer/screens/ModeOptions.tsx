import type { VNode } from 'preact';
import { MARATHON_LINES } from '../../shared/modes/marathon';
import { BOT_LEVELS, DIG_ROWS, START_LEVELS } from '../../shared/modes/setup';
import type { Choices } from '../../shared/records/settings';
import { RULES_IDS } from '../../shared/rules/ruleset';
import { t } from '../i18n';
import { Choice, Switch } from '../widgets/controls';

/** The settings that make one contest of a mode differ from another. */
export function ModeOptions({
  choices,
  onChange,
}: {
  choices: Choices;
  onChange(choices: Choices): void;
}): VNode | null {
  const { options } = t();
  const bind = <Name extends keyof Choices>(
    name: Name,
  ): { value: Choices[Name]; onChange(value: Choices[Name]): void } => ({
    value: choices[name],
    onChange: (value) => onChange({ ...choices, [name]: value }),
  });
  switch (choices.mode) {
    case 'marathon':
      return (
        <>
          <Choice
            label={options.length}
            options={[false, true]}
            show={(endless) => (endless ? options.endless : options.lines(MARATHON_LINES))}
            {...bind('marathonEndless')}
          />
          <Choice label={options.startLevel} options={START_LEVELS} {...bind('marathonLevel')} />
        </>
      );
    case 'dig':
      return <Choice label={options.garbage} options={DIG_ROWS} show={options.rows} {...bind('digRows')} />;
    case 'versus':
      return (
        <Choice
          label={options.opponent}
          options={BOT_LEVELS}
          show={(level) => t().botLevels[level]}
          {...bind('versusLevel')}
        />
      );
    case 'practice':
      return (
        <>
          <Choice
            label={options.rules}
            options={RULES_IDS}
            show={(rules) => t().rules[rules]}
            {...bind('practiceRules')}
          />
          <Switch label={options.gravity} {...bind('practiceGravity')} />
        </>
      );
    default:
      return null;
  }
}
