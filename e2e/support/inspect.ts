import { expect } from '@playwright/test';
import axe from 'axe-core';
import { pixelAt, screenshot } from './picture';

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

const luminanceOf = (colour) =>
  colour
    .map((value) => (value <= 10 ? value / 3294 : ((value / 255 + 0.055) / 1.055) ** 2.4))
    .reduce((sum, light, channel) => sum + light * [0.2126, 0.7152, 0.0722][channel], 0);

/** Each run of text, with its box and colour. It then becomes invisible, until the returned sheet is emptied. */
function liftText() {
  const walker = document.createTreeWalker(document.getElementById('stage'), NodeFilter.SHOW_TEXT);
  const texts = [];
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    if (!node.data.trim() || node.parentElement.closest('.unseen, .count') || !node.parentElement.checkVisibility())
      continue;
    const range = new Range();
    range.selectNode(node);
    const { color, fontSize } = getComputedStyle(node.parentElement);
    texts.push({
      text: node.data,
      box: range.getBoundingClientRect().toJSON(),
      color,
      isLarge: Number.parseFloat(fontSize) >= 24,
    });
  }
  document.adoptedStyleSheets = [new CSSStyleSheet()];
  document.adoptedStyleSheets[0].replaceSync('#stage * { -webkit-text-fill-color: transparent }');
  return texts;
}

/** Text that lacks WCAG's contrast with a twentieth or more of the pixels behind it. Axe cannot see through to a picture. */
export async function faintText(page) {
  const texts = await page.evaluate(liftText);
  const image = await screenshot(page);
  await page.evaluate(() => document.adoptedStyleSheets.pop());
  return texts.flatMap(({ text, box, color, isLarge }) => {
    const ink =
      luminanceOf(
        color
          .match(/[\d.]+/g)
          .slice(0, 3)
          .map(Number),
      ) + 0.05;
    const contrasts = [];
    for (let y = box.top + 3; y < box.bottom - 3; y += 2)
      for (let x = box.left; x < box.right; x += 2) {
        const ground = luminanceOf(pixelAt(image, x, y)) + 0.05;
        contrasts.push(Math.max(ink / ground, ground / ink));
      }
    const least = contrasts.sort((a, b) => a - b)[Math.floor(contrasts.length / 20)];
    return least < (isLarge ? 3 : 4.5) ? [`${text}: ${least.toFixed(1)}`] : [];
  });
}
