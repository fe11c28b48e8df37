import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { parseBoard } from '../../shared/engine/board';
import { MODE_IDS, type ModeId } from '../../shared/modes/setup';
import { type Choices, contestFrom } from '../../shared/records/settings';
import { resultOf } from '../../shared/replay/format';
import { RULESETS } from '../../shared/rules';
import { openHistory } from '../app/open-replay';
import { bridge, changeSettings, drills, settings } from '../app/state';
import { t } from '../i18n';
import { contestName, formatNumber, formatTime } from '../i18n/format';
import { unfinished } from '../play/games';
import { Pieces } from '../view/Pieces';
import { StillWell } from '../view/Well';
import { Button } from '../widgets/controls';
import { MENU_KEYS } from '../widgets/Hints';
import { Page } from '../widgets/Menu';
import { ModeOptions } from './ModeOptions';
import { continueGame, play, practise } from './play/start';
import { openScores } from './Scores';
import { ScoreTable } from './ScoreTable';
import { openSettings } from './settings/open';

type Item = ModeId | 'continue' | 'drill';

const EMBLEMS: Record<Item, string> = {
  classic: 'O',
  marathon: 'J',
  sprint: 'I',
  ultra: 'Z',
  dig: 'L',
  versus: 'T',
  practice: 'S',
  continue: '',
  drill: '',
};

function wordsOf(item: Item): { name: string; about: string } {
  if (item === 'continue') return t().home.continue;
  return item === 'drill' ? t().home.drill(drills.value.open.length) : t().modes[item];
}

function Preview({ item }: { item: 'continue' | 'drill' }): VNode | null {
  const game = unfinished.value?.game;
  const scene = drills.value.open[0]?.scene;
  if (item === 'drill' && scene) {
    const rules = RULESETS[scene.rules];
    return (
      <div class="preview">
        <StillWell rules={rules} cell={17} picture={{ board: parseBoard(rules, scene.layout.board) }} />
      </div>
    );
  }
  if (!game) return null;
  const { rules, board, piece } = game.players[0].position;
  const { score, lines, timeMs } = resultOf(game);
  return (
    <div class="preview">
      <StillWell rules={rules} cell={17} picture={{ board, piece }} />
      <dl>
        <dt>{t().options.mode}</dt>
        <dd>{contestName(game.setup.contest)}</dd>
        <dt>{t().hud.score}</dt>
        <dd>{formatNumber(score)}</dd>
        <dt>{t().hud.lines}</dt>
        <dd>{formatNumber(lines)}</dd>
        <dt>{t().hud.time}</dt>
        <dd>{formatTime(timeMs, 0)}</dd>
      </dl>
    </div>
  );
}

export function Home(): VNode {
  const { home, common } = t();
  const { choices } = settings.value;
  const [drill] = drills.value.open;
  const items: Item[] = [
    ...(unfinished.value ? (['continue'] as const) : []),
    ...MODE_IDS,
    ...(drill ? (['drill'] as const) : []),
  ];
  const [chosen, choose] = useState<Item>(unfinished.value ? 'continue' : choices.mode);
  const selected = items.includes(chosen) ? chosen : choices.mode;
  const isMode = selected !== 'continue' && selected !== 'drill';
  const shown: Choices = isMode ? { ...choices, mode: selected } : choices;

  const start = (item: Item): void => {
    if (item === 'continue') continueGame();
    else if (item !== 'drill') play(contestFrom(choices, item));
    else if (drill) practise(drill.scene, { drill, source: 'drills' });
  };
  const hints = [
    { keys: [...MENU_KEYS.vertical, ...MENU_KEYS.horizontal], label: common.select },
    { keys: MENU_KEYS.accept, label: home.play },
  ] as const;
  const heading = (
    <header>
      <h1>{t().name}</h1>
      <p>{home.tagline}</p>
    </header>
  );

  return (
    <Page
      title={t().name}
      heading={heading}
      class="home"
      hints={[
        ...hints,
        { keys: [['F11', 'Pad8']], label: common.fullScreen, action: () => void bridge.toggleFullScreen() },
      ]}
    >
      <nav class="modes" data-group aria-label={t().options.mode}>
        {items.map((item) => (
          <button
            key={item}
            type="button"
            class={item === selected ? 'selected' : undefined}
            data-first={item === selected}
            onFocus={() => choose(item)}
            // A click only selects, so that the mouse can reach the options. Enter has no click count.
            onClick={({ detail }) => detail !== 1 && start(item)}
          >
            {wordsOf(item).name}
            {EMBLEMS[item] && (
              <span aria-hidden="true">
                <Pieces rules={RULESETS.modern} kinds={EMBLEMS[item]} cell={12} label="" />
              </span>
            )}
          </button>
        ))}
      </nav>
      <section class="panel details" aria-label={wordsOf(selected).name}>
        <h2>{wordsOf(selected).name}</h2>
        <p class="about">{wordsOf(selected).about}</p>
        {isMode && <ModeOptions choices={shown} onChange={(changed) => changeSettings({ choices: changed })} />}
        <div class="fill">
          {isMode ? (
            <ScoreTable
              contest={contestFrom(shown)}
              rows={selected === 'marathon' ? 7 : selected === 'dig' ? 9 : undefined}
            />
          ) : (
            <Preview key={selected} item={selected} />
          )}
        </div>
        <Button primary keys={MENU_KEYS.accept[0]} onClick={() => start(selected)}>
          {selected === 'continue' ? home.continue.name : home.play}
        </Button>
      </section>
      <div class="row more">
        <Button onClick={() => openScores(shown)}>{t().scores.title}</Button>
        <Button onClick={() => void openHistory()}>{t().history.title}</Button>
        <Button onClick={openSettings}>{t().settings.title}</Button>
        <Button onClick={() => void bridge.quit()}>{home.quit}</Button>
      </div>
    </Page>
  );
}
