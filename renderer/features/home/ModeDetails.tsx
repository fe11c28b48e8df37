import type { VNode } from 'preact';
import type { ChosenMode } from '../../../shared/modes/setup';
import type { Choices } from '../../../shared/records/settings';
import { t } from '../../i18n';
import { labelOf } from '../../input/labels';
import { useStores } from '../../services/context';
import { Button, Tabs } from '../../widgets/controls';
import { MENU_KEYS } from '../../widgets/Hints';
import { ModeOptions, optionsOf } from '../../widgets/ModeOptions';
import { SeedButton } from '../../widgets/SeedButton';
import { ENTRIES, type HomeController, isMode } from './controller';
import { ModePreview } from './ModePreview';
import { SavedGameCard } from './SavedGameCard';

/** In pixels: the room for a mode's picture, and what an option or a warning takes from it. */
const HEIGHTS = { picture: 396, option: 50, warning: 32 };

function warningOf({ seatFault: fault }: HomeController): string | undefined {
  const { home, sides } = t();
  if (!fault) return undefined;
  return fault.type === 'unbound' ? home.keyMissing(sides[fault.side]) : home.keyClash(labelOf(fault.control));
}

/** An option that is not the usual one is explained in place of the mode. */
function aboutOf(choices: Choices): string {
  const { modes, leagueMeans, risingMeans, handicapMeans } = t();
  const options = optionsOf(choices);
  if (options.includes('classicRising') && choices.classicRising) return risingMeans;
  if (options.includes('handicap') && choices.handicap) return handicapMeans[Math.abs(choices.handicap) - 1] as string;
  return options.includes('matchRules') && choices.matchRules === 'league' ? leagueMeans : modes[choices.mode].about;
}

export function ModeDetails({ controller, mode }: { controller: HomeController; mode: ChosenMode }): VNode {
  const { home, modes } = t();
  const { choices } = controller;
  const { shownKeys, options } = useStores();
  const [saved, warning] = [controller.savedIn(mode), warningOf(controller)];
  const height = HEIGHTS.picture - optionsOf(choices).length * HEIGHTS.option - (warning ? HEIGHTS.warning : 0);
  const onChange = (changed: Choices): void => controller.choose(changed);
  const siblings = ENTRIES.find((entry) => entry.includes(mode))?.filter(isMode) ?? [];
  const names = Object.fromEntries(siblings.map((each) => [each, modes[each].name])) as Record<ChosenMode, string>;
  return (
    <section class="panel details" aria-label={modes[mode].name}>
      <h2 class={siblings.length > 1 ? 'unseen' : undefined}>{modes[mode].name}</h2>
      {siblings.length > 1 && (
        <Tabs tabs={siblings} value={mode} names={names} onChange={(each) => controller.select(each)} />
      )}
      {saved ? (
        <SavedGameCard game={saved.game} height={height} onContinue={() => controller.start(mode)} />
      ) : (
        <p class="about">{aboutOf(choices)}</p>
      )}
      <ModeOptions choices={choices} onChange={onChange} />
      {!saved && (
        <div class="fill">
          <ModePreview choices={choices} clock={controller.clock} height={height} onChange={onChange} />
        </div>
      )}
      {warning && <p class="warning">{warning}</p>}
      <div class="row start">
        <Button
          primary={!saved}
          keys={saved ? shownKeys.value.paused.restart : MENU_KEYS.accept[0]}
          onClick={() => controller.play(mode)}
        >
          {saved ? home.newGame : home.play}
        </Button>
        {options.value.seed !== undefined && <SeedButton />}
      </div>
    </section>
  );
}
