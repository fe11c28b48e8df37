import { expect } from '@playwright/test';
import axe from 'axe-core';

/** Text that is cut off, or that leaves the window. */
function clippedText() {
  const stage = document.getElementById('stage').getBoundingClientRect();
  return [...document.querySelectorAll('#stage *:not(.unseen, .unseen *, svg, svg *, input, .arrow)')]
    .filter((element) => [...element.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.data.trim()))
    .filter((element) => {
      const { left, right, top, bottom } = element.getBoundingClientRect();
      const outside = left < stage.left || right > stage.right || top < stage.top || bottom > stage.bottom;
      return outside || element.scrollWidth > element.clientWidth + 1;
    })
    .map((element) => element.textContent);
}

/** Panels beside the well that reach down into the line of keys. */
function overflowingPanels() {
  const floor = document.querySelector('.playfield > .well')?.getBoundingClientRect().bottom;
  return [...document.querySelectorAll('.playfield:not(.versus, .duel) .panel')]
    .filter((panel) => panel.getBoundingClientRect().bottom > floor + 2 || panel.scrollHeight > panel.clientHeight + 1)
    .map((panel) => panel.className);
}

/** Text under 14 px at full scale, and Chinese under 16. */
function smallText() {
  const stage = document.getElementById('stage');
  return [...stage.querySelectorAll('*:not(.unseen, .unseen *)')]
    .filter((element) => [...element.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.data.trim()))
    .filter(
      (element) =>
        (Number.parseFloat(getComputedStyle(element).fontSize) * element.currentCSSZoom) / stage.currentCSSZoom <
        (/\p{Script=Han}/u.test([...element.childNodes].map((node) => node.data).join()) ? 15.99 : 13.99),
    )
    .map((element) => element.textContent);
}

/** Boxes whose content does not fit in them. */
function overfilled() {
  return [...document.querySelectorAll('.page .fill, .page .panel, .dialog, .hints')]
    .filter((box) => !box.querySelector('.confetti'))
    .filter((box) => box.scrollHeight > box.clientHeight + 2 || box.scrollWidth > box.clientWidth + 2)
    .map((box) => box.className);
}

/** Keeps a picture in test-results/ for people to look at. */
export function photograph(page, name) {
  return page.screenshot({ path: `test-results/screens/${name}.png` });
}

/** Puts everything at rest, also what appears later: a playing replay brings new call-outs at any moment. Returns the way back. */
function stopAnimations() {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(
    '*, ::before, ::after { animation-duration: 0s !important; animation-delay: 0s !important; transition: none !important }',
  );
  document.adoptedStyleSheets = [sheet];
  const { animate } = Element.prototype;
  Element.prototype.animate = function (keyframes) {
    return animate.call(this, keyframes, 0);
  };
  for (const animation of document.getAnimations()) animation.cancel();
  return () => {
    document.adoptedStyleSheets = [];
    Element.prototype.animate = animate;
  };
}

/** Checks the screen, and keeps its picture. */
export async function inspectScreen(page, name) {
  const resume = await page.evaluateHandle(stopAnimations);
  await photograph(page, name);
  // Loading axe, and listing the checks that passed, took longer than the checks.
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  const violations = await page.evaluate(
    async () => (await window.axe.run({ resultTypes: ['violations'] })).violations,
  );
  expect
    .soft(
      violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
      name,
    )
    .toEqual([]);
  expect.soft(await page.evaluate(clippedText), name).toEqual([]);
  expect.soft(await page.evaluate(overflowingPanels), name).toEqual([]);
  expect.soft(await page.evaluate(smallText), name).toEqual([]);
  expect.soft(await page.evaluate(overfilled), name).toEqual([]);
  await expect.soft(page.locator('.hints').last().locator('kbd').first(), name).toBeVisible();
  await resume.evaluate((run) => run());
}
