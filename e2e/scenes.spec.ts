import { en } from '../renderer/i18n/en';
import { zhCN } from '../renderer/i18n/zh-CN';
import { MODE_IDS } from '../shared/modes/setup';
import { PLACES } from '../shared/scenes';
import { sampleGame } from '../tools/sample-games';
import { expect, test } from './support/app';
import { faintText, inspectScreen, photograph } from './support/inspect';
import { loseRound, tappingSettings } from './support/player';

test('every scene shows, with reduced motion too, and all text on it keeps its contrast', async ({
  launch,
  folder,
}) => {
  test.slow();
  folder.write('settings.json', tappingSettings({ reducedMotion: 'on', colourBlind: true, showSpeed: true }));
  const { page, press, button, choose, dismissNews } = await launch(['--seed=12']);
  const look = async (scene) => {
    await page.locator(`#scenery:has(canvas:only-child[data-scene=${scene}])`).waitFor();
    await dismissNews();
    await photograph(page, `scene-${scene}`);
    expect.soft(await faintText(page), scene).toEqual([]);
  };
  // A pause holds the picture still, however fast the level, and its menu is put aside for the look.
  const visit = async (scene) => {
    await press('Enter');
    await page.locator('.play').waitFor();
    await press('Escape');
    const setAside = (isAside) =>
      page.locator('.pause').evaluate((pause, isAside) => {
        pause.style.background = 'none';
        pause.firstElementChild.style.display = isAside ? 'none' : '';
      }, isAside);
    await setAside(true);
    await look(scene);
    await setAside(false);
    await button('Home').click();
  };
  await look('home');
  for (const mode of MODE_IDS.filter((id) => id !== 'marathon')) {
    await choose(mode);
    await visit(mode);
  }
  await choose('marathon');
  for (const [index, place] of PLACES.entries()) {
    const level = page.getByRole('spinbutton', { name: en.options.startLevel });
    await level.press(index > 0 ? 'ArrowRight' : 'Shift');
    await visit(place);
  }
});

for (const [language, t] of Object.entries({ en, 'zh-CN': zhCN })) {
  const inspect = (page, name) => inspectScreen(page, `${name}-${language}`);

  test(`a rising Classic goes down the river to its ending, and Home shows how far it came (${language})`, async ({
    launch,
    folder,
  }) => {
    folder.write('settings.json', tappingSettings({ choices: { classicRising: true } }));
    const until = ({ game }) => game.players[0].position.lines >= 150;
    folder.addUnfinished(sampleGame({ mode: 'classic', rising: true }, { msPerPiece: 20, until }));
    const { page, press, dialog } = await launch([`--lang=${language}`]);
    await expect(page.locator('.river')).toContainText(t.journey.places.source);
    await press('Enter');
    await page.locator('[data-scene=sea]').waitFor();
    await inspect(page, 'rising');
    await press('c');
    await dialog(t.journey.ending).waitFor();
    await expect(page.locator('.ending canvas')).toHaveCount(PLACES.length);
    await inspect(page, 'ending');
    await press('Enter');
    await page.locator('.naming').waitFor();
    await press('Enter');
    await page.locator('.more-actions').click();
    await inspect(page, 'results-rising');
    await press('Escape');
    await expect(page.locator('.river')).toContainText(t.journey.whole);
    await page.locator('.river canvas').waitFor();
    await inspect(page, 'home-sea');
  });

  test(`a duel has two names, a handicap and a tally (${language})`, async ({ launch, folder }) => {
    folder.write('settings.json', tappingSettings({ choices: { matchWins: 1 } }));
    const { page, press, button, choose, dialog } = await launch([`--lang=${language}`]);
    await choose('duel');
    for (const [side, name] of Object.entries({ left: '<b>妈妈', right: 'WWWWWWWWWW' })) {
      await button(t.duel.rename(t.sides[side])).click();
      await page.getByRole('textbox').fill(name);
      await press('Enter');
    }
    await page.getByRole('spinbutton', { name: t.options.handicap }).press('ArrowRight');
    await inspect(page, 'duel-named');
    await press('Enter');
    await loseRound(page, 'Enter', true);
    await expect(dialog(t.results.winner('<b>妈妈')).locator('dd')).toHaveText(['1', '0']);
    await inspect(page, 'duel-tally');
    await press('Escape');
    await expect(page.locator('.duellists p > b')).toHaveText(['1', '0']);
  });
}
