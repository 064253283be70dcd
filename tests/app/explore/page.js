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
  });`;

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
  assert.deepEqual(await textsOf('h2'), ['Failures', 'Screens', 'Scenes never reached', 'Coverage']);
  assert.ok((await textsOf('pre.message'))[0].startsWith(`Error: ${MARKUP}`));
  assert.ok((await textsOf('.way')).includes(`tap Canvas/${MARKUP}`));
  assert.equal((await textsOf('.screen b')).filter((name) => name.endsWith(MARKUP)).length, 2);
  assert.ok((await textsOf('li')).includes('<i>Lost'));
  assert.equal(await page.locator('.screen img').count(), 5);

  await page.locator('#screen-1 summary').click();
  const link = page.locator('#screen-1 a').first();
  await link.click();
  assert.equal(`#${await page.locator('.screen:target').getAttribute('id')}`, await link.getAttribute('href'));
}

lookInBrowser(makePage, checkPage);
