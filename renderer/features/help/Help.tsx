import type { VNode } from 'preact';
import { BUTTONS } from '../../../shared/engine/handling';
import { isPadControl, PLAY_ACTIONS } from '../../../shared/records/bindings';
import { SIDES } from '../../../shared/records/settings';
import { t } from '../../i18n';
import { labelOf } from '../../input/labels';
import { useStores } from '../../services/context';
import { Button, Tabs } from '../../widgets/controls';
import { Cap, HELP_KEYS, Key, menuHints } from '../../widgets/Hints';
import { Page } from '../../widgets/Menu';
import type { HelpController, HelpTab } from './controller';
import { Glossary } from './Glossary';
import { Scoring } from './Scoring';

interface Props {
  controller: HelpController;
}

const KEYS_SHOWN = 3;

function Keys(): VNode {
  const { actions, help, sides, common, settings } = t();
  const keys = useStores().shownKeys.value;
  const rows = [
    ...PLAY_ACTIONS.map((action) => ({
      name: actions[action],
      controls: keys.play[action],
      button: BUTTONS.find((button) => button === action),
      isShared: action === 'pause' || action === 'mute',
    })),
    { name: help.title, controls: HELP_KEYS, button: undefined, isShared: true },
    { name: common.fullScreen, controls: ['F11'], button: undefined, isShared: true },
  ];
  return (
    <div class="panel">
      <table class="table keys">
        <thead>
          <tr>
            <th>{help.action}</th>
            <th>{help.keyboard}</th>
            <th>{help.pad}</th>
            {SIDES.map((side) => (
              <th key={side}>{settings.duelSeat(sides[side])}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ name, controls, button, isShared }) => (
            <tr key={name}>
              <td class="figure">{name}</td>
              <td>
                {controls
                  .filter((control) => !isPadControl(control))
                  .slice(0, KEYS_SHOWN)
                  .map((control) => (
                    <Cap key={control} label={labelOf(control)} />
                  ))}
              </td>
              <td>
                <Key controls={controls} device="pad" />
              </td>
              {SIDES.map((side) => (
                <td key={side}>
                  {(button || isShared) && <Key controls={button ? keys[side][button] : controls} device="keyboard" />}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <p class="help">{help.keysNote}</p>
    </div>
  );
}

function ThisScreen({ controller: { topic = 'home' } }: Props): VNode {
  const [title, ...points] = t().help.screens[topic];
  return (
    <div class="panel about this-screen">
      <h2>{title}</h2>
      {points.map((point) => (
        <p key={point}>{point}</p>
      ))}
    </div>
  );
}

function About({ controller }: Props): VNode {
  const { help, name } = t();
  const { version, dataFolder } = controller.about;
  return (
    <>
      <div class="panel about">
        <h2>
          {name} <small>{help.version(version)}</small>
        </h2>
        <p>{help.offline}</p>
        <p class="help">{help.credits}</p>
      </div>
      <div class="panel about">
        <h2>{help.yourData}</h2>
        <p>{help.dataHolds}</p>
        <code>{dataFolder}</code>
        <Button primary onClick={() => void controller.openDataFolder()}>
          {help.openFolder}
        </Button>
      </div>
    </>
  );
}

const CONTENTS: Record<HelpTab, (props: Props) => VNode> = {
  screen: ThisScreen,
  keys: Keys,
  scoring: Scoring,
  glossary: Glossary,
  about: About,
};

export function Help({ controller }: Props): VNode {
  const { help } = t();
  const tab = controller.tab.value;
  const Content = CONTENTS[tab];
  return (
    <Page title={help.title} class="manual" back={controller.leave} hints={menuHints(controller.leave)}>
      <Tabs tabs={controller.tabs} value={tab} names={help.tabs} onChange={(name) => controller.showTab(name)} />
      <div class="fill column" role="tabpanel" data-group aria-label={help.tabs[tab]}>
        <Content controller={controller} />
      </div>
    </Page>
  );
}
