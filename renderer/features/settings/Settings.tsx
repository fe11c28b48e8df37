import type { VNode } from 'preact';
import { LEVELS } from '../../../shared/engine/situation';
import { LANGUAGES, type Settings } from '../../../shared/records/settings';
import { modern } from '../../../shared/rules/modern';
import { KINDS } from '../../../shared/rules/ruleset';
import { t } from '../../i18n';
import { useStores } from '../../services/context';
import { Pieces } from '../../view/Pieces';
import { Choice, Slider, Switch, Tabs } from '../../widgets/controls';
import { DELETE_KEYS, menuHints } from '../../widgets/Hints';
import { Page } from '../../widgets/Menu';
import { SeedButton } from '../../widgets/SeedButton';
import { type SettingsController, type SettingsTab, TABS } from './controller';
import { HandlingTab } from './HandlingTab';
import { KeysTab, removeFocusedKey } from './KeysTab';

/** Each language is named in itself, so that a player who cannot read the current one finds theirs. */
const LANGUAGE_NAMES = { en: 'English', 'zh-CN': '简体中文' };

interface Props {
  controller: SettingsController;
}

function GeneralTab({ controller }: Props): VNode {
  const words = t().settings;
  const { reducedMotion, colourBlind, ghost, volume, muted, showSpeed, coachLevel } = useStores().settings.value;
  const volumeOf = (name: keyof Settings['volume']): VNode => (
    <Slider
      label={words[name]}
      value={volume[name]}
      max={100}
      step={5}
      text={`${volume[name]}%`}
      onChange={(value) => controller.setVolume(name, value)}
    />
  );
  return (
    <div class="fields">
      <Choice
        label={words.language}
        value={controller.language}
        options={['system', ...LANGUAGES] as const}
        show={(option) => (option === 'system' ? words.system : LANGUAGE_NAMES[option])}
        onChange={(value) => controller.change({ language: value })}
      />
      {volumeOf('effects')}
      {volumeOf('music')}
      <Switch label={words.muted} value={muted} onChange={(value) => controller.change({ muted: value })} />
      <Switch
        label={words.ghostModern}
        value={ghost.modern}
        onChange={(value) => controller.change({ ghost: { ...ghost, modern: value } })}
      />
      <Switch
        label={words.ghostClassic}
        value={ghost.classic}
        onChange={(value) => controller.change({ ghost: { ...ghost, classic: value } })}
      />
      <Switch label={words.showSpeed} value={showSpeed} onChange={(value) => controller.change({ showSpeed: value })} />
      <Choice
        label={words.reducedMotion}
        value={reducedMotion}
        options={['system', 'on', 'off'] as const}
        show={(option) => words[option]}
        onChange={(value) => controller.change({ reducedMotion: value })}
      />
      <Switch
        label={words.colourBlind}
        value={colourBlind}
        onChange={(value) => controller.change({ colourBlind: value })}
      />
      <div class="row samples">
        {KINDS.map((kind) => (
          <Pieces key={kind} rules={modern} kinds={kind} cell={23} label={words.sample} />
        ))}
      </div>
      <Choice
        label={words.coachLevel}
        value={coachLevel}
        options={['auto', ...LEVELS] as const}
        show={(level) => words.coachLevels[level]}
        onChange={(value) => controller.change({ coachLevel: value })}
      />
      <SeedButton />
    </div>
  );
}

const CONTENTS: Record<SettingsTab, (props: Props) => VNode> = {
  general: GeneralTab,
  handling: HandlingTab,
  keys: KeysTab,
};

export function SettingsScreen({ controller }: Props): VNode {
  const words = t().settings;
  const tab = controller.tab.value;
  const remove = { keys: [[...DELETE_KEYS, 'Pad2']], label: words.remove, action: removeFocusedKey };
  const Content = CONTENTS[tab];
  return (
    <Page
      title={words.title}
      class="settings"
      back={controller.leave}
      hints={menuHints(controller.leave, ...(tab === 'keys' ? [remove] : []))}
    >
      <Tabs tabs={TABS} value={tab} names={words.tabs} onChange={(name) => controller.showTab(name)} />
      <div class="fill" role="tabpanel" data-group aria-label={words.tabs[tab]}>
        <Content controller={controller} />
      </div>
    </Page>
  );
}
