import type { VNode } from 'preact';
import { MAX_SEED } from '../../../shared/engine/random';
import type { Game } from '../../../shared/modes/mode';
import { playedMs } from '../../../shared/modes/versus';
import { resultOf } from '../../../shared/replay/format';
import { RULESETS } from '../../../shared/rules';
import { readWhole } from '../../../shared/typed-numbers';
import { t } from '../../i18n';
import { formatNumber, formatTime } from '../../i18n/format';
import { contestName } from '../../i18n/names';
import { labelOf } from '../../input/labels';
import { NAVIGATION, type Press } from '../../input/press';
import { LOOKS } from '../../view/looks';
import { Pieces } from '../../view/Pieces';
import { useTint } from '../../view/tint';
import { StillWell } from '../../view/Well';
import { Button, Choice } from '../../widgets/controls';
import { HELP_KEYS, Key, MENU_KEYS, TRY_KEYS, useMuteHint } from '../../widgets/Hints';
import { Page } from '../../widgets/Menu';
import { ModeOptions, optionsOf } from '../../widgets/ModeOptions';
import { NumberDialog } from '../../widgets/NumberDialog';
import { PathProgress } from '../../widgets/PathProgress';
import { Tasks } from '../../widgets/Tasks';
import { type HomeController, type HomeItem, isMode } from './controller';
import { ModePreview } from './ModePreview';
import { Wordmark } from './Wordmark';

interface Props {
  controller: HomeController;
}

/** In pixels: the room for a mode's picture, and what an option or a warning takes from it. */
const HEIGHTS = { picture: 388, option: 50, warning: 32 };

function wordsOf(item: HomeItem): { name: string; about: string } {
  if (item === 'continue') return t().home.continue;
  return item === 'train' ? t().home.train : t().modes[item];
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

function GamePreview({ game }: { game: Game }): VNode {
  const { hud, options } = t();
  const { score, lines } = resultOf(game);
  const figures = game.match
    ? [[hud.rounds, game.match.wins.join(' : ')]]
    : [
        [hud.score, formatNumber(score)],
        [hud.lines, formatNumber(lines)],
      ];
  return (
    <div class="preview">
      {game.players.map(({ position: { rules, board, piece } }, seat) => (
        <StillWell
          key={`${rules.id} ${seat} ${game.players.length}`}
          rules={rules}
          cell={game.match ? 11 : 17}
          picture={{ board, piece }}
        />
      ))}
      <dl>
        <dt>{options.mode}</dt>
        <dd>{contestName(game.setup.contest)}</dd>
        {figures.map(([name, value]) => [<dt key={name}>{name}</dt>, <dd key={`${name} value`}>{value}</dd>])}
        <dt>{hud.time}</dt>
        <dd>{formatTime(playedMs(game), 0)}</dd>
      </dl>
    </div>
  );
}

function warningsOf({ displaced, seatFault: fault }: HomeController): string[] {
  const { home, sides } = t();
  const warnings = displaced ? [home.endsSaved(contestName(displaced.game.setup.contest))] : [];
  if (fault?.type === 'unbound') warnings.push(home.keyMissing(sides[fault.side]));
  else if (fault) warnings.push(home.keyClash(labelOf(fault.control)));
  return warnings;
}

function Details({ controller }: Props): VNode {
  const { home } = t();
  const { choices, savedGame, savedGames } = controller;
  const warnings = warningsOf(controller);
  const selected = controller.selected.value;
  const { name, about } = wordsOf(selected);
  const height = HEIGHTS.picture - optionsOf(choices).length * HEIGHTS.option - warnings.length * HEIGHTS.warning;
  const { seed } = controller;
  return (
    <section class="panel details" aria-label={name}>
      <h2>{name}</h2>
      <p class="about">{about}</p>
      {isMode(selected) && <ModeOptions choices={choices} onChange={(changed) => controller.choose(changed)} />}
      {selected === 'continue' && savedGame && savedGames.length > 1 && (
        <Choice
          label={home.savedGame}
          value={savedGame}
          options={savedGames}
          show={({ game }) => t().modes[game.setup.contest.mode].name}
          onChange={(game) => controller.selectGame(game)}
        />
      )}
      <div class="fill">
        {isMode(selected) && (
          <ModePreview
            choices={choices}
            clock={controller.clock}
            height={height}
            onChange={(changed) => controller.choose(changed)}
          />
        )}
        {selected === 'continue' && savedGame && <GamePreview game={savedGame.game} />}
        {selected === 'train' && <Tasks tasks={controller.tasks} onStart={(task) => controller.startTask(task)} />}
      </div>
      {warnings.map((warning) => (
        <p key={warning} class="warning">
          {warning}
        </p>
      ))}
      <div class="row start">
        <Button primary keys={MENU_KEYS.accept[0]} onClick={() => controller.start(selected)}>
          {isMode(selected) ? home.play : name}
        </Button>
        {isMode(selected) && (
          <Button onClick={() => controller.askForSeed(true)}>
            {seed === undefined ? home.setSeed : home.seedIs(seed)}
          </Button>
        )}
      </div>
    </section>
  );
}

export function Home({ controller }: Props): VNode {
  const { home, common } = t();
  const selected = controller.selected.value;
  useTint(isMode(selected) ? LOOKS[selected].tint : undefined);
  const hints = [
    { keys: [...MENU_KEYS.vertical, ...MENU_KEYS.horizontal], label: common.select },
    { keys: MENU_KEYS.accept, label: home.play },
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
  // The arrows set an option, so Enter does what the line of keys says.
  const playFromOption = ({ control, repeat }: Press): boolean => {
    if (NAVIGATION[control] !== 'accept' || document.activeElement?.role !== 'spinbutton') return false;
    if (!repeat) controller.start(selected);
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
        {controller.items.value.map((item) => (
          <button
            key={item}
            type="button"
            class={item === selected ? 'selected' : undefined}
            data-first={item === selected}
            onFocus={() => controller.select(item)}
            // A click only selects, so that the mouse can reach the options. Enter has no click count.
            onClick={({ detail }) => detail !== 1 && controller.start(item)}
          >
            {wordsOf(item).name}
            {isMode(item) && (
              <span aria-hidden="true">
                <Pieces rules={RULESETS.modern} kinds={LOOKS[item].emblem} cell={12} label="" />
              </span>
            )}
          </button>
        ))}
      </nav>
      <Details controller={controller} />
      <div class="row more">
        <Button onClick={() => controller.open('scores')}>{t().scores.title}</Button>
        <Button onClick={() => controller.open('history')}>{t().history.title}</Button>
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
