'use strict';
// Usage: page.js JSB
// Compares two games whose names and errors hold markup, and looks at the page in Chromium.

const assert = require('node:assert/strict');
const { execFileSync, spawnSync } = require('node:child_process');
const fs = require('node:fs');
const { MARKUP, lookInBrowser } = require('../../support/browser.js');

const CHANGES = `
  const markup = ${JSON.stringify(MARKUP)};
  player.weapon = { damage: 1 };
  cc.components.Choice.prototype.gather = () => { throw new Error(markup); };
  cc.director.on(cc.Director.EVENT_AFTER_SCENE_LAUNCH, (scene) => {
    if (scene.name !== 'Settings') return;
    const sign = new cc.Node('Sign');
    sign.addComponent(cc.Label).string = '<b>New';
    cc.find('Canvas').addChild(Object.assign(sign, { x: -160, width: 90, height: 20 }));
  });`;

function makePage(folder) {
  for (const name of ['old', '<i>'])
    execFileSync(`${__dirname}/../../../examples/tiny-quest/build`, [`${folder}/${name}`]);
  fs.appendFileSync(`${folder}/<i>/src/project.js`, CHANGES);
  fs.writeFileSync(`${folder}/<i>/src/<u>.js`, '//'.repeat(1024));
  const done = spawnSync(process.argv[2], ['compare', 'old', '<i>', '--steps', '60'], {
    cwd: folder,
    encoding: 'utf8',
  });
  assert.equal(done.status, 1, done.stderr);
  return `${folder}/jsb-compare/index.html`;
}

async function checkPage(page) {
  const textsOf = (selector) => page.locator(selector).allTextContents();
  assert.deepEqual(await textsOf('h2'), [
    '1 new problem',
    '1 mended problem',
    '1 screen changed',
    'Costs moved on 1 screen',
    '2 assets changed',
  ]);
  assert.deepEqual(await textsOf('article h3'), [`Error: ${MARKUP}`, 'Settings, after tap Settings']);
  assert.ok((await textsOf('.change p')).includes('Only the new build shows “<b>New”'));
  assert.deepEqual(await page.locator('tr', { hasText: '<u>' }).locator('td').allTextContents(), [
    'src/<u>.js .js in src',
    'added',
    '2 KiB',
    '+2 KiB',
  ]);

  // The sign is left of the middle.
  const [mark, frame] = await Promise.all(['.mark', '.frame:has(.mark)'].map((it) => page.locator(it).boundingBox()));
  assert.ok(mark.x > frame.x + frame.width / 8 && mark.x + mark.width < frame.x + frame.width / 2);

  await page.locator('.slider input').press('Home');
  assert.equal(await page.locator('.slider').getAttribute('style'), '--split: 0%');
}

lookInBrowser(makePage, checkPage);
