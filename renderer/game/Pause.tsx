import type { ComponentChildren, VNode } from 'preact';
import { t } from '../i18n';
import { useStores } from '../services/context';
import type { Exit } from '../services/routes';
import { Button } from '../widgets/controls';
import { HELP_KEYS, type KeyHint, MENU_KEYS, useMuteHint } from '../widgets/Hints';
import { Dialog } from '../widgets/Menu';
import type { Runner } from './runner';

interface Props {
  controller: {
    readonly runner: Pick<Runner, 'resume' | 'restart' | 'pressPaused'>;
    readonly exit: Exit;
    openSettings(): void;
    openHelp(): void;
    leave(): void;
  };
  /** Other ways to begin again. */
  aids?: ComponentChildren;
  children?: ComponentChildren;
  moreHints?: readonly KeyHint[];
}

export function Pause({ controller, aids, children, moreHints = [] }: Props): VNode {
  const { actions, common, pause, exits } = t();
  const { paused } = useStores().shownKeys.value;
  const { runner } = controller;
  const hints = [
    { keys: MENU_KEYS.vertical, label: common.select },
    { keys: MENU_KEYS.accept, label: common.confirm },
    { keys: [paused.continue, ...MENU_KEYS.back], label: actions.continue },
    { keys: [paused.restart], label: actions.restart },
    { keys: [HELP_KEYS], label: t().help.title },
    useMuteHint(),
    ...moreHints,
  ];
  return (
    <Dialog title={pause.title} class="pause" press={runner.pressPaused} back={runner.resume} hints={hints}>
      <Button primary keys={paused.continue} onClick={runner.resume}>
        {actions.continue}
      </Button>
      <Button keys={paused.restart} onClick={() => runner.restart()}>
        {actions.restart}
      </Button>
      {aids} <Button onClick={() => controller.openSettings()}>{t().settings.title}</Button>
      <Button onClick={() => controller.leave()}>{exits[controller.exit]}</Button>
      <Button onClick={() => controller.openHelp()}>{t().help.title}</Button>
      {children}
    </Dialog>
  );
}
