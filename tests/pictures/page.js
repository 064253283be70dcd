'use strict';
// Usage: page.js JSB
// Makes an HTML report of tests whose names and logs hold markup, and looks at it in Chromium.

const assert = require('node:assert/strict');
const { spawnSync } = require('node:child_process');
const fs = require('node:fs');
const { MARKUP, lookInBrowser } = require('../support/browser.js');

const TESTS = `
  const markup = ${JSON.stringify(MARKUP)};
  test('passes first', () => game.boot());
  test('plays ' + markup, async () => {
    game.find('Canvas/Title').name = markup;
    console.log(markup, 'x'.repeat(500));
    network.reply('https://api.test/shop', { status: 503 });
    const request = new XMLHttpRequest();
    request.open('GET', 'https://api.test/shop?secret');
    request.send();
    await game.tap('Canvas/Name');
    await game.type(markup);
    await game.swipe({ x: 160, y: 90 }, { x: 480, y: 90 });
    expect(markup).toBe('plain');
  });
  test('looks the same', async () => {
    await expect(game).toHaveScreenshot('menu');
    game.find('Canvas/Logo').x += 100;
    await expect(game).toHaveScreenshot('menu');
  });
  test.todo('later');`;

function makeReport(folder) {
  fs.cpSync(`${__dirname}/../device/game`, `${folder}/game`, { recursive: true });
  fs.appendFileSync(`${folder}/game/src/project.js`, fs.readFileSync(`${__dirname}/renderer-2.4.js`));
  fs.writeFileSync(`${folder}/<b>.test.js`, TESTS);
  const options = 'test --game game --timeout 60 --no-cache --reporter html --output report.html'.split(' ');
  assert.equal(spawnSync(process.argv[2], options, { cwd: folder }).status, 1);
  return `${folder}/report.html`;
}

async function checkPage(page) {
  assert.deepEqual(await page.locator('h2').allTextContents(), ['Failures', 'All tests']);
  assert.deepEqual(await page.locator('h3').allTextContents(), [`plays ${MARKUP}`, 'looks the same']);
  const first = page.locator('article').first();
  for (const summary of await first.locator('summary').all()) await summary.click();
  const text = await first.innerText();
  for (const part of [
    '<b>.test.js',
    "> 14 |     expect(markup).toBe('plain');",
    `${MARKUP} xxx`,
    'GET https://api.test/shop: 503',
    `${JSON.stringify(MARKUP).slice(1, -1)} [Label]`,
  ]) {
    assert.ok(text.includes(part), `${part} is not in:\n${text}`);
  }
  assert.deepEqual(await first.locator('.film figcaption').allTextContents(), [
    '1. Tap Canvas/Name',
    `2. Type "${MARKUP}"`,
    '3. Swipe from 160, 90',
  ]);
  const swipe = first.locator('.film .frame').last();
  const [frame, dot] = [await swipe.boundingBox(), await swipe.locator('circle').boundingBox()];
  assert.ok(Math.abs(dot.x + dot.width / 2 - frame.x - frame.width / 4) < 2, 'the touch is marked in the wrong place');

  const showing = async (share) => {
    await page.locator('input[type=range]').fill(share);
    return page.locator('.slider .frame').screenshot();
  };
  assert.notDeepEqual(await showing('5'), await showing('95'));
}

lookInBrowser(makeReport, checkPage);
