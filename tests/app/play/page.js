'use strict';
// Usage: page.js JSB
// Plays a game whose names hold markup in Chromium, by the mouse and by the keyboard alone, and runs the recordings.

const assert = require('node:assert/strict');
const { MARKUP, checkAnyPage, openBrowser } = require('../../support/browser.js');
const { Desk, until } = require('./session.js');

const MISCHIEF = `
  const markup = ${JSON.stringify(MARKUP)};
  const { gather } = cc.components.Choice.prototype;
  cc.components.Choice.prototype.gather = () => {
    gather();
    cc.find('Canvas/Title').getComponent(cc.Label).string = player.coins + ' coins';
    console.log(markup);
    jsb.openURL(markup, { get spoils() { player.coins = 0; } });
    const request = new XMLHttpRequest();
    request.open('GET', 'http://shop.test/<b>?secret');
    request.send();
  };
  cc.components.Choice.prototype.sharpen = () => { throw new Error(markup); };
  jsb.onKeyUp = ({ keyCode }) => (cc.find('Canvas/Title').getComponent(cc.Label).string = 'key ' + keyCode);
  cc.director.on(cc.Director.EVENT_AFTER_SCENE_LAUNCH, (scene) => {
    if (scene.name === 'Village') scene.name = cc.find('Canvas/Smith').name = markup;
  });`;

const desk = new Desk(process.argv[2]).buildGame(MISCHIEF);

const shows = (page, selector, text) => page.locator(selector, { hasText: text }).first().waitFor();
const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
const statementsOf = (file) => Array.from(desk.read(file).matchAll(/^ {2}await (.*);$/gm), (match) => match[1]);

async function playByMouse(page) {
  await shows(page, '.time', 'Menu');
  const box = await page.locator('canvas').boundingBox();
  const at = (x, y) => [box.x + box.width * (0.5 + x / 640), box.y + box.height * (0.5 - y / 360)];
  const open = async (name, text) => {
    await page.getByRole('tab', { name }).click();
    await shows(page, '[role=tabpanel]', text);
  };

  await page.mouse.click(...at(30, 25));
  await shows(page, '.time', MARKUP);
  await page.mouse.move(...at(-110, 20));
  await shows(page, '.meant code', `game.getByName(${JSON.stringify(MARKUP)})`);
  const mark = await page.locator('.pointed').boundingBox();
  assert.ok(Math.abs(mark.x + mark.width / 2 - at(-110, 20)[0]) < 2, 'the node is marked in the wrong place');
  await shows(page, 'option', `${MARKUP} [Choice]`);
  await press(page, 'Check visible');
  await page.mouse.click(...at(-110, 20));

  // A fault shows, and going back takes it out of the game and of the recording.
  await page.getByLabel('Speed').selectOption('16');
  await page.getByLabel('The moment to go back to').selectOption({ label: 'a little' });
  const moments = () => page.getByLabel('The moment to go back to').locator('option', { hasText: 'isHacked' });
  const known = await moments().count();
  await until(async () => (await moments().count()) > known + 1);
  await press(page, 'Pause');
  await shows(page, 'button', 'Resume');
  await page.mouse.click(...at(-110, 20));
  await shows(page, 'option', 'Sharpen');
  await page.mouse.click(...at(0, 10));
  await open('Problems (1)', `Error: ${MARKUP}`);
  await press(page, 'Go back');
  await page.getByRole('tab', { name: 'Problems', exact: true }).waitFor();
  await page.getByLabel('Speed').selectOption('1');
  await press(page, 'Resume');

  await page.mouse.click(...at(110, 20));
  await shows(page, '.time', 'Forest');
  await page.mouse.click(...at(0, 20));
  await open('Log', MARKUP);
  await open('Requests', 'GET http://shop.test/<b>: no answer');
  await open('Native calls', `jsb.openURL(${JSON.stringify(MARKUP)}`);
  await open('Stats', 'nodes: 7');

  await page.reload();
  await shows(page, '.time', 'Forest');
  await press(page, 'Check text');
  await page.mouse.click(...at(0, 120));
  await press(page, 'Check screenshot');
  await shows(page, '.recording', 'toHaveScreenshot');
}

async function playByKeyboard(page) {
  const reach = async (control) => {
    for (let presses = 0; (await control.and(page.locator(':focus')).count()) === 0; presses++) {
      assert.ok(presses < 40, `Tab does not reach ${control}`);
      await page.keyboard.press('Tab');
    }
  };
  const use = async (name) => {
    await reach(page.getByRole('button', { name, exact: true }));
    await page.keyboard.press('Enter');
  };
  const choose = async (row, name) => {
    await shows(page, '.tree option', name);
    await reach(page.getByRole('listbox'));
    for (const key of ['Home', ...Array(row).fill('ArrowDown')]) await page.keyboard.press(key);
  };

  await shows(page, '.time', 'Menu');
  await use('Pause');
  await shows(page, 'button', 'Resume');
  const frame = Number((await page.locator('.time').textContent()).split(' ').pop());
  await use('Step');
  await shows(page, '.time', new RegExp(`frame ${frame + 1}$`));
  await choose(4, 'Settings [');
  await shows(page, '.meant code', 'game.getByName("Settings")');
  await use('Tap it');
  await use('Resume');
  await shows(page, '.time', 'Settings');
  await reach(page.locator('canvas'));
  await page.keyboard.press('ArrowLeft');
  await choose(1, 'key 37');
  await use('Check its text');
  await shows(page, '.recording', 'toHaveText("key 37")');
  await reach(page.getByRole('tab', { name: 'Tree' }));
  await page.keyboard.press('ArrowLeft');
  await shows(page, '[role=tabpanel]', 'drawCalls');
}

async function lookAtPortrait(page) {
  await page.locator('.tree option', { hasText: 'Settings [' }).click();
  await shows(page, '.meant code', 'Settings');
  const parts = ['canvas', '.recording', '.panels', 'form', '.meant'];
  const [screen, recording, panels, keys, meant] = await Promise.all(parts.map((part) => page.locator(part).boundingBox()));
  assert.ok(Math.abs(screen.width / screen.height - 720 / 1280) < 0.01 && screen.height > 500);
  assert.ok(screen.x + screen.width < recording.x && recording.x + recording.width < panels.x);
  assert.ok(screen.y + screen.height < keys.y && keys.y + keys.height < meant.y && meant.y + meant.height <= 680);
  assert.ok(meant.width > 1200, 'a long locator would be cut off');
}

async function main(browser) {
  for (const [width, play, ...options] of [
    [1280, playByMouse],
    [375, playByKeyboard],
    [1280, lookAtPortrait, '--screen', '720x1280'],
  ]) {
    const session = await desk.play('game', ...options);
    const page = await browser.newPage({ viewport: { width, height: 680 } });
    page.on('pageerror', assert.ifError);
    await checkAnyPage(page, session.url, play);
    if (play === playByMouse) {
      assert.equal(await page.evaluate('document.documentElement.scrollHeight'), 680);
      await (await browser.newPage()).goto(session.url);
      await shows(page, '.notice', 'open in another tab');
    }
    await session.stop();
  }

  // How long a click lasts is up to the machine.
  const steady = (line) => line.replace(/^game\.tap\((.*), \{ frames: \d+ \}\)$/, '$1.tap()');
  assert.deepEqual(
    statementsOf('recording.test.ts')
      .filter((line) => !line.startsWith('game.step('))
      .map(steady),
    [
      'game.boot()',
      'game.getByName("Play").tap()',
      `game.waitForScene(${JSON.stringify(MARKUP)})`,
      `expect(game.getByName(${JSON.stringify(MARKUP)})).toBeVisible()`,
      'game.getByName("Forest").tap()',
      'game.waitForScene("Forest")',
      'game.getByName("Gather").tap()',
      'expect(game.getByName("Title")).toHaveText("6 coins")',
      'expect(game).toHaveScreenshot("screen-1.png")',
    ],
  );
  desk.checkThatItPasses('recording.test.ts');
  desk.checkThatItPasses('recording-2.test.ts');
}

openBrowser().then((browser) => main(browser).finally(() => Promise.all([browser.close(), desk.close()])));
