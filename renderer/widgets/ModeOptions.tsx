import { Fragment, type VNode } from 'preact';
import { MARATHON_LINES } from '../../shared/modes/marathon';
import {
  BOT_LEVELS,
  DIG_ROWS,
  HANDICAPS,
  MATCH_LENGTHS,
  MATCH_RULES,
  PACES,
  START_LEVELS,
} from '../../shared/modes/setup';
import { type Choices, contestFrom, SIDES } from '../../shared/records/settings';
import { RULES_IDS } from '../../shared/rules/ruleset';
import { t } from '../i18n';
import { levelName, paceName, seatName } from '../i18n/names';
import { padCount } from '../input/devices';
import { LOOKS, type OptionName } from '../view/looks';
import { Choice, Switch } from './controls';

interface Bound<Value> {
  value: Value;
  onChange(value: Value): void;
}

const OPTIONS: { [Name in OptionName]: (bound: Bound<Choices[Name]>, choices: Choices) => VNode } = {
  classicRising: (bound) => (
    <Choice
      label={t().options.classicPace}
      options={[false, true]}
      show={(rising) => t().options[rising ? 'rising' : 'steady']}
      {...bound}
    />
  ),
  handicap: (bound, choices) => (
    <Choice
      label={t().options.handicap}
      options={HANDICAPS}
      show={(help) =>
        help
          ? t().options.helps(seatName(contestFrom(choices), help < 0 ? 0 : 1), Math.abs(help) > 1)
          : t().options.even
      }
      {...bound}
    />
  ),
  marathonEndless: (bound) => (
    <Choice
      label={t().options.length}
      options={[false, true]}
      show={(endless) => (endless ? t().options.endless : t().options.lines(MARATHON_LINES))}
      {...bound}
    />
  ),
  marathonLevel: (bound) => <Choice label={t().options.startLevel} options={START_LEVELS} {...bound} />,
  digRows: (bound) => <Choice label={t().options.garbage} options={DIG_ROWS} show={t().options.rows} {...bound} />,
  versusLevel: (bound) => <Choice label={t().options.opponent} options={BOT_LEVELS} show={levelName} {...bound} />,
  versusPace: (bound) => (
    <Choice
      label={t().options.pace}
      options={[0, ...PACES] as const}
      show={(pace) => (pace ? paceName(pace) : t().options.ownPace)}
      {...bound}
    />
  ),
  matchWins: (bound) => (
    <Choice label={t().options.match} options={MATCH_LENGTHS} show={t().options.firstTo} {...bound} />
  ),
  matchRules: (bound) => (
    <Choice label={t().options.rules} options={MATCH_RULES} show={(rules) => t().rules[rules]} {...bound} />
  ),
  firstPad: (bound) => (
    <Choice label={t().options.firstPad} options={SIDES} show={(side) => t().sides[side]} {...bound} />
  ),
  practiceRules: (bound) => (
    <Choice label={t().options.rules} options={RULES_IDS} show={(rules) => t().rules[rules]} {...bound} />
  ),
  practiceGravity: (bound) => <Switch label={t().options.gravity} {...bound} />,
};

/** Who gets the first pad is not asked without one. */
export const optionsOf = ({ mode }: Choices): OptionName[] =>
  LOOKS[mode].options.filter((name) => name !== 'firstPad' || padCount.value > 0);

interface Props {
  choices: Choices;
  only?: readonly OptionName[];
  onChange(choices: Choices): void;
}

/** The settings that make one contest of a mode differ from another. */
export function ModeOptions({ choices, only, onChange }: Props): VNode {
  const field = <Name extends OptionName>(name: Name): VNode => (
    <Fragment key={name}>
      {OPTIONS[name]({ value: choices[name], onChange: (value) => onChange({ ...choices, [name]: value }) }, choices)}
    </Fragment>
  );
  return <>{(only ?? optionsOf(choices)).map(field)}</>;
}
