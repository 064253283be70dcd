'use strict';
// Usage: page.js JSB
// Makes an HTML report of tests whose names and logs hold markup, and looks at it in Chromium.

const assert = require('node:assert/strict');
const { execFileSync, spawnSync } = require('node:child_process');
const fs = require('node:fs');
const os = require('node:os');
const { chromium } = require('playwright-core');

const MARKUP = '</pre></h3><img src=x onerror="window.isHacked=1"><script>window.isHacked=1</script>&amp;\'"';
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
  return `file://${folder}/report.html`;
}

async function checkPage(page, url) {
  const fetched = [];
  page.on('request', (request) => request.url().startsWith('data:') || fetched.push(request.url()));
  await page.goto(url);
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

  assert.equal(await page.evaluate('window.isHacked'), undefined);
  assert.equal(await page.evaluate('[...document.images].every((image) => image.naturalWidth > 0)'), true);
  assert.equal(await page.evaluate('document.documentElement.scrollWidth'), page.viewportSize().width);
  assert.deepEqual(fetched, [url]);
}

async function main() {
  const folder = fs.mkdtempSync(`${os.tmpdir()}/jsb-page-`);
  const browser = await chromium.launch({
    executablePath: execFileSync('sh', ['-c', 'command -v chromium'], { encoding: 'utf8' }).trim(),
    args: '--disable-gpu --disable-quic --no-first-run --disable-background-networking --disable-component-update --disable-sync'.split(
      ' ',
    ),
  });
  try {
    const url = makeReport(folder);
    for (const width of [1280, 375]) await checkPage(await browser.newPage({ viewport: { width, height: 800 } }), url);
  } finally {
    await browser.close();
    fs.rmSync(folder, { recursive: true });
  }
}

main();
