import type { VNode } from 'preact';
import { MAX_SEED } from '../../../shared/engine/random';
import type { ChosenMode } from '../../../shared/modes/setup';
import type { Choices } from '../../../shared/records/settings';
import { RULESETS } from '../../../shared/rules';
import { readWhole } from '../../../shared/typed-numbers';
import { t } from '../../i18n';
import { labelOf } from '../../input/labels';
import { NAVIGATION, type Press } from '../../input/press';
import { useStores } from '../../services/context';
import { LOOKS } from '../../view/looks';
import { Pieces } from '../../view/Pieces';
import { useTint } from '../../view/tint';
import { Button } from '../../widgets/controls';
import { HELP_KEYS, Key, MENU_KEYS, TRY_KEYS, useMuteHint } from '../../widgets/Hints';
import { Page } from '../../widgets/Menu';
import { ModeOptions, optionsOf } from '../../widgets/ModeOptions';
import { NumberDialog } from '../../widgets/NumberDialog';
import { PathProgress } from '../../widgets/PathProgress';
import { Tasks } from '../../widgets/Tasks';
import { HOME_ITEMS, type HomeController, isMode } from './controller';
import { ModePreview } from './ModePreview';
import { SavedGameCard } from './SavedGameCard';
import { Wordmark } from './Wordmark';

interface Props {
  controller: HomeController;
}

/** In pixels: the room for a mode's picture, and what an option or a warning takes from it. */
const HEIGHTS = { picture: 388, option: 50, warning: 32 };

function Today({ controller }: Props): VNode {
  const { today } = t().train;
  const task = controller.tasks.find(({ isDone }) => !isDone);
  return (
    <button type="button" class="today" onClick={() => controller.startTask(task)}>
      <b>{controller.isNewcomer ? today.startHere : t().train.sections.today.name}</b>
      <span>{controller.isNewcomer ? today.firstLesson : (task?.label ?? today.done)}</span>
      {!controller.isNewcomer && <PathProgress />}
      <span aria-hidden="true">
        <Key controls={TRY_KEYS} />
      </span>
    </button>
  );
}

function warningOf({ seatFault: fault }: HomeController): string | undefined {
  const { home, sides } = t();
  if (!fault) return undefined;
  return fault.type === 'unbound' ? home.keyMissing(sides[fault.side]) : home.keyClash(labelOf(fault.control));
}

function TrainDetails({ controller }: Props): VNode {
  const { name, about } = t().home.train;
  return (
    <section class="panel details" aria-label={name}>
      <h2>{name}</h2>
      <p class="about">{about}</p>
      <div class="fill">
        <Tasks tasks={controller.tasks} onStart={(task) => controller.startTask(task)} />
      </div>
      <div class="row start">
        <Button primary keys={MENU_KEYS.accept[0]} onClick={() => controller.start('train')}>
          {name}
        </Button>
      </div>
    </section>
  );
}

function ModeDetails({ controller, mode }: Props & { mode: ChosenMode }): VNode {
  const { home, modes } = t();
  const { choices, seed } = controller;
  const { restart } = useStores().shownKeys.value.paused;
  const [saved, warning] = [controller.savedIn(mode), warningOf(controller)];
  const height = HEIGHTS.picture - optionsOf(choices).length * HEIGHTS.option - (warning ? HEIGHTS.warning : 0);
  const isLeague = optionsOf(choices).includes('matchRules') && choices.matchRules === 'league';
  const onChange = (changed: Choices): void => controller.choose(changed);
  return (
    <section class="panel details" aria-label={modes[mode].name}>
      <h2>{modes[mode].name}</h2>
      {saved ? (
        <SavedGameCard game={saved.game} height={height} onContinue={() => controller.start(mode)} />
      ) : (
        <p class="about">{isLeague ? t().leagueMeans : modes[mode].about}</p>
      )}
      <ModeOptions choices={choices} onChange={onChange} />
      {!saved && (
        <div class="fill">
          <ModePreview choices={choices} clock={controller.clock} height={height} onChange={onChange} />
        </div>
      )}
      {warning && <p class="warning">{warning}</p>}
      <div class="row start">
        <Button primary={!saved} keys={saved ? restart : MENU_KEYS.accept[0]} onClick={() => controller.play(mode)}>
          {saved ? home.newGame : home.play}
        </Button>
        <Button onClick={() => controller.askForSeed(true)}>
          {seed === undefined ? home.setSeed : home.seedIs(seed)}
        </Button>
      </div>
    </section>
  );
}

export function Home({ controller }: Props): VNode {
  const { home, common } = t();
  const selected = controller.selected.value;
  const saved = controller.savedIn(selected);
  const { restart } = useStores().shownKeys.value.paused;
  useTint(isMode(selected) ? LOOKS[selected].tint : undefined);
  const hints = [
    { keys: [...MENU_KEYS.vertical, ...MENU_KEYS.horizontal], label: common.select },
    { keys: MENU_KEYS.accept, label: saved ? common.confirm : home.play },
    ...(saved
      ? [
          {
            keys: [restart],
            label: home.newGame,
            isOnButton: true,
            action: () => controller.play(controller.choices.mode),
          },
        ]
      : []),
    {
      keys: [TRY_KEYS],
      label: t().train.title,
      isOnButton: true,
      action: () => controller.startTask(controller.tasks.find(({ isDone }) => !isDone)),
    },
    { keys: [HELP_KEYS], label: t().help.title },
    useMuteHint(),
    { keys: [['F11', 'Pad8']], label: common.fullScreen, action: () => controller.toggleFullScreen() },
  ];
  // The arrows set an option, so Enter starts a game with it.
  const playFromOption = ({ control, repeat }: Press): boolean => {
    if (NAVIGATION[control] !== 'accept' || document.activeElement?.role !== 'spinbutton') return false;
    if (!repeat && isMode(selected)) controller.play(selected);
    return true;
  };
  const heading = (
    <header>
      <h1>
        <span class="unseen">{t().name}</span>
        <Wordmark />
      </h1>
      <p>{home.tagline}</p>
    </header>
  );
  return (
    <Page title={t().name} heading={heading} class="home" hints={hints} press={playFromOption}>
      <Today controller={controller} />
      <nav class="modes" data-group aria-label={t().options.mode}>
        {HOME_ITEMS.map((item) => (
          <button
            key={item}
            type="button"
            class={item === selected ? 'selected' : undefined}
            data-first={item === selected}
            onFocus={() => controller.select(item)}
            // A click only selects, so that the mouse can reach the options. Enter has no click count.
            onClick={({ detail }) => detail !== 1 && controller.start(item)}
          >
            <span>
              {isMode(item) ? t().modes[item].name : home.train.name}
              {controller.savedIn(item) && <small aria-hidden="true">{home.saved}</small>}
            </span>
            {isMode(item) && (
              <span aria-hidden="true">
                <Pieces rules={RULESETS.modern} kinds={LOOKS[item].emblem} cell={12} label="" />
              </span>
            )}
          </button>
        ))}
      </nav>
      {isMode(selected) ? (
        <ModeDetails controller={controller} mode={selected} />
      ) : (
        <TrainDetails controller={controller} />
      )}
      <div class="row more">
        <Button onClick={() => controller.open('games')}>{t().games.title}</Button>
        <Button onClick={() => controller.open('settings')}>{t().settings.title}</Button>
        <Button onClick={() => controller.open('help')}>{t().help.title}</Button>
        <Button onClick={() => controller.quit()}>{home.quit}</Button>
      </div>
      {controller.isAskingSeed.value && (
        <NumberDialog
          title={t().results.seed}
          help={home.seedHelp}
          problem={home.badSeed(MAX_SEED)}
          text={String(controller.seed ?? '')}
          read={(text) => (text.trim() === '' ? undefined : readWhole(text, MAX_SEED))}
          onApply={(seed) => controller.setSeed(seed)}
          onCancel={() => controller.askForSeed(false)}
        />
      )}
    </Page>
  );
}
