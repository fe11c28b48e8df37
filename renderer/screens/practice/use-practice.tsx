import type { ComponentChild } from 'preact';
import { useState } from 'preact/hooks';
import { GARBAGE } from '../../../shared/engine/board';
import { type Layout, layoutOf } from '../../../shared/engine/position';
import type { PRACTICE_ACTIONS } from '../../../shared/records/bindings';
import { t } from '../../i18n';
import type { Press } from '../../input/layers';
import { playActionOf } from '../../play/controls';
import type { Session } from '../../play/session';
import { useGameValue } from '../../view/feed';
import { Button } from '../../widgets/controls';
import { Box } from '../play/hud';
import { KeySteps, ShorterKeys } from '../play/live-boxes';
import type { Extras } from '../play/Playfield';
import type { Lesson } from '../play/start';
import { copyFumen, FumenDialog } from './FumenDialog';
import { LessonDialog, useAttempt } from './lesson';
import { Paint, Palette } from './Paint';
import { QueueDialog } from './QueueDialog';
import { type Tool, Tools } from './Tools';
import { useHint } from './use-hint';

interface Practice {
  extras: Extras;
  /** The tools again, for the pause menu, where the keyboard and the pad can reach them. */
  menu: ComponentChild;
  dialog: ComponentChild;
  /** True if the press was a clipboard shortcut. */
  press(press: Press): boolean;
  perform(action: (typeof PRACTICE_ACTIONS)[number]): void;
}

/** What Practice adds to the play screen; null in any other mode. */
export function usePractice(session: Session, lesson: Lesson | undefined): Practice | null {
  const [open, setOpen] = useState<'queue' | 'fumen' | null>(null);
  const [brush, setBrush] = useState(GARBAGE);
  const [painted, setPainted] = useState<Uint8Array | null>(null);
  const [gravity, setGravity] = useState(session.game.players[0].gravity);
  const hint = useHint(session, lesson?.drill.goal);
  const attempt = useAttempt(session, lesson);
  const isAtStart = useGameValue(session.feed, ({ history }) => !history?.past);
  if (session.game.setup.contest.mode !== 'practice') return null;

  const { practice } = t();
  const current = (): Layout => layoutOf(session.game.players[0].position);
  const edit = (change: Partial<Layout>): void => session.input({ type: 'edit', layout: { ...current(), ...change } });
  const perform: Practice['perform'] = (action) =>
    action === 'hint' ? hint.toggle() : session.input({ type: action });
  const show = (dialog: typeof open) => (): void => {
    if (dialog) session.pause();
    else session.resume();
    setOpen(dialog);
  };
  const apply = (change: Partial<Layout>): void => {
    edit(change);
    show(null)();
  };
  const toggleGravity = (): void => {
    session.input({ type: 'gravity', on: !gravity });
    setGravity(!gravity);
  };
  const { rules } = session.game.players[0].position;
  const takesFumen = rules.id === 'modern';
  const tools: Tool[] = [
    { label: practice.gravity(gravity), run: toggleGravity },
    { label: practice.queue, run: show('queue') },
    { label: practice.clear, run: () => edit({ board: [], combo: 0, backToBack: false }) },
    ...(takesFumen
      ? [
          { label: practice.pasteFumen, run: show('fumen') },
          { label: practice.copyFumen, run: () => void copyFumen(current()) },
        ]
      : []),
  ];
  const dialogs = {
    queue: <QueueDialog layout={current()} onApply={apply} onCancel={show(null)} />,
    fumen: (
      <FumenDialog
        onApply={(layout) => apply({ ...layout, queue: layout.queue || current().queue, drawn: current().drawn })}
        onCancel={show(null)}
      />
    ),
  };
  const task = lesson && isAtStart && (
    <Box label={t().lesson.title} name="task">
      <p>{t().lesson.task}</p>
    </Box>
  );

  return {
    perform,
    press(pressed): boolean {
      const run =
        takesFumen && { 'Ctrl+V': show('fumen'), 'Ctrl+C': () => void copyFumen(current()) }[pressed.chord ?? ''];
      const isOwnShortcut = playActionOf({ control: '', chord: pressed.chord }, true) !== undefined;
      if (run && !isOwnShortcut && !pressed.repeat) run();
      return Boolean(run) && !isOwnShortcut;
    },
    extras: {
      overlay: { outlines: hint.outlines, ...(painted && { board: painted }) },
      inWell: <Paint session={session} brush={brush} onStroke={setPainted} onDone={(board) => edit({ board })} />,
      coaching: hint.steps ? (
        <KeySteps label={t().actions.hint} steps={hint.steps} />
      ) : (
        task || <ShorterKeys session={session} />
      ),
      side: (
        <Tools perform={perform} tools={tools}>
          <Palette brush={brush} onChoose={setBrush} />
        </Tools>
      ),
    },
    menu: (
      <div class="practice-menu">
        {tools.map(({ label, run }, index) => (
          <Button key={index} onClick={run}>
            {label}
          </Button>
        ))}
      </div>
    ),
    dialog: open ? (
      dialogs[open]
    ) : lesson && attempt.result ? (
      <LessonDialog session={session} lesson={lesson} {...attempt} result={attempt.result} />
    ) : undefined,
  };
}
