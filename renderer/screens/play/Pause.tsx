import type { ComponentChildren, VNode } from 'preact';
import { settings } from '../../app/state';
import { t } from '../../i18n';
import type { Press } from '../../input/layers';
import { pausedActionOf } from '../../play/controls';
import type { Session } from '../../play/session';
import { Button } from '../../widgets/controls';
import { MENU_KEYS } from '../../widgets/Hints';
import { Dialog } from '../../widgets/Menu';
import { openSettings } from '../settings/open';
import type { RestartKey } from './use-restart';

interface Props {
  session: Session;
  restartKey: RestartKey;
  restart(): void;
  leave(): void;
  leaveLabel: string;
  children?: ComponentChildren;
}

export function Pause({ session, restartKey, restart, leave, leaveLabel, children }: Props): VNode {
  const { actions, common, pause } = t();
  const { paused } = settings.value.bindings;
  const resume = (): void => session.resume();
  const press = ({ control, repeat }: Press): boolean => {
    const action = pausedActionOf(control);
    if (action === 'continue' && !repeat) resume();
    if (action === 'restart' && !repeat) restartKey.press(control);
    return action !== undefined;
  };
  const hints = [
    { keys: MENU_KEYS.vertical, label: common.select },
    { keys: MENU_KEYS.accept, label: common.confirm },
    { keys: [paused.continue, ...MENU_KEYS.back], label: actions.continue },
    { keys: [paused.restart], label: actions.restart },
  ];
  return (
    <Dialog title={pause.title} class="pause" press={press} back={resume} hints={hints}>
      <Button primary keys={paused.continue} onClick={resume}>
        {actions.continue}
      </Button>
      <Button keys={paused.restart} onClick={restart}>
        {actions.restart}
      </Button>
      <Button onClick={openSettings}>{t().settings.title}</Button>
      <Button onClick={leave}>{leaveLabel}</Button>
      {children}
    </Dialog>
  );
}
