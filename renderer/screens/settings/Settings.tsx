import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { LANGUAGES, type Settings } from '../../../shared/records/settings';
import { modern } from '../../../shared/rules/modern';
import { KINDS } from '../../../shared/rules/ruleset';
import { back } from '../../app/navigation';
import { changeSettings, launchOptions, settings } from '../../app/state';
import { playSound } from '../../audio/mixer';
import { t } from '../../i18n';
import { Pieces } from '../../view/Pieces';
import { Choice, Slider, Switch } from '../../widgets/controls';
import { menuHints } from '../../widgets/Hints';
import { Page } from '../../widgets/Menu';
import { HandlingTab } from './HandlingTab';
import { KeysTab } from './KeysTab';

/** Each language is named in itself, so that a player who cannot read the current one finds theirs. */
const LANGUAGE_NAMES = { en: 'English', 'zh-CN': '简体中文' };

function GeneralTab(): VNode {
  const words = t().settings;
  const { language, reducedMotion, colourBlind, ghost, volume } = settings.value;
  const volumeOf = (name: keyof Settings['volume']): VNode => (
    <Slider
      label={words[name]}
      value={volume[name]}
      max={100}
      step={5}
      text={`${volume[name]}%`}
      onChange={(value) => {
        changeSettings({ volume: { ...volume, [name]: value } });
        if (name === 'effects') playSound('clear');
      }}
    />
  );
  return (
    <div class="fields">
      <Choice
        label={words.language}
        value={launchOptions.value.language ?? language}
        options={['system', ...LANGUAGES] as const}
        show={(option) => (option === 'system' ? words.system : LANGUAGE_NAMES[option])}
        onChange={(value) => changeSettings({ language: value })}
      />
      {volumeOf('effects')}
      {volumeOf('music')}
      <Switch
        label={words.ghostModern}
        value={ghost.modern}
        onChange={(value) => changeSettings({ ghost: { ...ghost, modern: value } })}
      />
      <Switch
        label={words.ghostClassic}
        value={ghost.classic}
        onChange={(value) => changeSettings({ ghost: { ...ghost, classic: value } })}
      />
      <Choice
        label={words.reducedMotion}
        value={reducedMotion}
        options={['system', 'on', 'off'] as const}
        show={(option) => words[option]}
        onChange={(value) => changeSettings({ reducedMotion: value })}
      />
      <Switch
        label={words.colourBlind}
        value={colourBlind}
        onChange={(value) => changeSettings({ colourBlind: value })}
      />
      <div class="row samples">
        {KINDS.map((kind) => (
          <Pieces key={kind} rules={modern} kinds={kind} cell={23} label={words.sample} />
        ))}
      </div>
    </div>
  );
}

const TABS = { general: GeneralTab, handling: HandlingTab, keys: KeysTab };
type Tab = keyof typeof TABS;

export function SettingsScreen(): VNode {
  const words = t().settings;
  const [tab, setTab] = useState<Tab>('general');
  const Content = TABS[tab];
  return (
    <Page title={words.title} class="settings" back={back} hints={menuHints(back)}>
      <div class="tabs" role="tablist" data-group>
        {(Object.keys(TABS) as Tab[]).map((name) => (
          <button
            key={name}
            type="button"
            role="tab"
            aria-selected={name === tab}
            class={name === tab ? 'selected' : undefined}
            onFocus={() => setTab(name)}
          >
            {words.tabs[name]}
          </button>
        ))}
      </div>
      <div class="fill" role="tabpanel" data-group aria-label={words.tabs[tab]}>
        <Content />
      </div>
    </Page>
  );
}
