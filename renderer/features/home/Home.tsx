import type { VNode } from 'preact';
import { RULESETS } from '../../../shared/rules';
import { t } from '../../i18n';
import { NAVIGATION, type Press } from '../../input/press';
import { useStores } from '../../services/context';
import { LOOKS } from '../../view/looks';
import { Pieces } from '../../view/Pieces';
import { useScene } from '../../view/scenery';
import { Button } from '../../widgets/controls';
import { HELP_KEYS, Key, MENU_KEYS, TRY_KEYS, useMuteHint } from '../../widgets/Hints';
import { Page } from '../../widgets/Menu';
import { PathProgress } from '../../widgets/PathProgress';
import { Tasks } from '../../widgets/Tasks';
import { ENTRIES, type HomeController, type HomeItem, isMode } from './controller';
import { ModeDetails } from './ModeDetails';
import { River } from './River';
import { Wordmark } from './Wordmark';

interface Props {
  controller: HomeController;
}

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

function Entry({ controller, entry }: Props & { entry: readonly HomeItem[] }): VNode {
  const { home, modes } = t();
  const [item, [first = item]] = [controller.shownOf(entry), entry];
  const isSelected = item === controller.selected.value;
  const saved = entry.filter(isMode).filter((mode) => controller.savedIn(mode));
  const name = first === 'sprint' ? home.timed : isMode(first) ? modes[first].name : home.train.name;
  return (
    <button
      type="button"
      class={isSelected ? 'selected' : undefined}
      data-first={isSelected}
      onFocus={() => controller.select(item)}
      // A click only selects, so that the mouse can reach the options. Enter has no click count.
      onClick={({ detail }) => detail !== 1 && controller.start(item)}
    >
      <span>
        {name}
        {saved.length > 0 && <small aria-hidden="true">{home.saved}</small>}
      </span>
      {isMode(first) && (
        <span aria-hidden="true">
          <Pieces rules={RULESETS.modern} kinds={LOOKS[first].emblem} cell={11} label="" />
        </span>
      )}
    </button>
  );
}

export function Home({ controller }: Props): VNode {
  const { home, common } = t();
  const selected = controller.selected.value;
  const saved = controller.savedIn(selected);
  const { restart } = useStores().shownKeys.value.paused;
  useScene('home');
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
    { keys: [['F11', 'Pad8']], label: common.fullScreen },
  ];
  const press = ({ control, repeat }: Press): boolean => {
    if (control === 'Pad8' && !saved && !repeat) controller.toggleFullScreen();
    // The arrows set an option or a tab, so Enter starts a game with it.
    const role = document.activeElement?.role;
    if (NAVIGATION[control] !== 'accept' || (role !== 'spinbutton' && role !== 'tab')) return false;
    if (!repeat && isMode(selected)) controller.play(selected, role === 'tab' ? saved : undefined);
    return true;
  };
  const heading = (
    <header>
      <h1>
        <span class="unseen">{t().name}</span>
        <Wordmark />
      </h1>
    </header>
  );
  return (
    <Page title={t().name} heading={heading} class="home" hints={hints} press={press}>
      <Today controller={controller} />
      <div class="column">
        <nav class="modes" data-group aria-label={t().options.mode}>
          {ENTRIES.map((entry) => (
            <Entry key={entry[0]} controller={controller} entry={entry} />
          ))}
        </nav>
        <River />
      </div>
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
    </Page>
  );
}
