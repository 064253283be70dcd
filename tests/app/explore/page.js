'use strict';
// Usage: page.js JSB
// Explores a game whose names and errors hold markup, and looks at the page in Chromium.

const assert = require('node:assert/strict');
const { execFileSync, spawnSync } = require('node:child_process');
const fs = require('node:fs');
const { MARKUP, lookInBrowser } = require('../../support/browser.js');

const MISCHIEF = `
  const markup = ${JSON.stringify(MARKUP)};
  cc.game._sceneInfos.push({ url: '<i>Lost.fire' });
  cc.components.Choice.prototype.sharpen = () => { throw new Error(markup); };
  cc.director.on(cc.Director.EVENT_AFTER_SCENE_LAUNCH, (scene) => {
    if (scene.name === 'Village') scene.name = cc.find('Canvas/Smith').name = markup;
    if (scene.name !== 'Forest') return;
    const sign = new cc.Node(markup);
    sign.addComponent(cc.Label).string = 'NaN';
    cc.find('Canvas').addChild(Object.assign(sign, { x: -160, width: 40, height: 20 }));
  });
  cc.Component = class {};
  class Base extends cc.Component { inherited() { return 1; } }
  class Twins extends Base { ran() { return 1; }\r\n/* é😀\u2028 */ idle() { return 1; } alsoRan() { return 1; } empty() {} }
  new Twins().ran() + new Twins().alsoRan();
  cc.js = { getClassName: () => '', getClassByName: () => cc.Component, _registeredClassNames: { [markup]: Twins } };`;

function makePage(folder) {
  const jsb = (words) => spawnSync(process.argv[2], words.split(' '), { cwd: folder, encoding: 'utf8' });
  execFileSync(`${__dirname}/../../../examples/tiny-quest/build`, [`${folder}/<b>`]);
  fs.appendFileSync(`${folder}/<b>/src/project.js`, MISCHIEF);
  assert.equal(jsb('explore <b> --steps 100 --no-cache').status, 1);
  const replay = jsb('test jsb-explore --game <b> --no-cache');
  assert.ok(replay.stdout.includes(`    Error: ${MARKUP}`), replay.stdout);
  return `${folder}/jsb-explore/index.html`;
}

async function checkPage(page) {
  const textsOf = (selector) => page.locator(selector).allTextContents();
  assert.deepEqual(await textsOf('h2'), [
    'Failures',
    '1 warning',
    '5 screens',
    '4 of 7 scenes reached',
    '2 of 4 methods never ran',
  ]);
  assert.deepEqual(await textsOf('article h3'), [`Error: ${MARKUP}`]);
  assert.ok((await textsOf('.names li')).includes('<i>Lost'));
  assert.deepEqual(await textsOf('.classes li'), [`${MARKUP} 1 of 3idle`, `the base of ${MARKUP} 1 of 1inherited`]);
  const titles = (await textsOf('.screen .title')).map((title) => title.replace(/^\d+\. /, ''));
  assert.deepEqual(titles.sort(), [MARKUP, `${MARKUP}: “What will it be?”`, 'Forest', 'Menu', 'Settings']);
  assert.equal(await page.locator('.screen img').count(), 5);

  assert.equal((await textsOf('.blemish p'))[0], `"Canvas/${MARKUP}" shows NaN`);
  const [frame, mark] = [await page.locator('.blemish img').boundingBox(), await page.locator('.mark').boundingBox()];
  assert.ok(
    Math.abs(mark.x + mark.width / 2 - frame.x - frame.width / 4) < 2,
    'the label is marked in the wrong place',
  );

  const forge = page.locator('.screen', { hasText: 'What will' });
  await forge.press('Enter');
  const route = (await textsOf('dialog ol li')).map((step) => step.split(' → ')[0]);
  assert.deepEqual(route, ['start at 1. Menu', 'tap Canvas/Play', `tap Canvas/${MARKUP}`]);
  await page.locator('dialog ol button').first().press('Enter');
  await page.keyboard.press('ArrowRight');
  assert.match((await textsOf('dialog h3'))[0], /^2\. /);
  await page.keyboard.press('Escape');
  assert.equal(await forge.and(page.locator(':focus')).count(), 1);
}

lookInBrowser(makePage, checkPage);
