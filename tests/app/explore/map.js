'use strict';
// Usage: map.js JSB
// Gives the page of a search maps of many sizes and shapes, and looks at them in Chromium.

const assert = require('node:assert/strict');
const { spawnSync } = require('node:child_process');
const fs = require('node:fs');
const { lookInBrowser } = require('../../support/browser.js');

const pictureOf = (width, height) =>
  `data:image/svg+xml,${encodeURIComponent(`<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}"/>`)}`;
const screen = (scene, texts, nodes, ...targets) => ({
  ...{ scene, texts, nodes, picture: '' },
  exits: targets.map((to) => [`go ${to}`, to]),
});

/** Each screen has up to `branches` screens after it. */
const treeOf = (count, branches, picture) =>
  Array.from({ length: count }, (_, index) => {
    const targets = Array.from({ length: branches }, (_, branch) => index * branches + branch + 1);
    return { ...screen('Game', [], [], ...targets.filter((to) => to < count)), picture };
  });

function makePage(folder) {
  const game = `${__dirname}/../../device/game`;
  spawnSync(process.argv[2], ['explore', game, '--steps', '1', '--no-cache'], { cwd: folder });
  return `${folder}/jsb-explore/index.html`;
}

async function show(page, screens, failures = []) {
  const file = new URL(page.url());
  const withScreens = (data) => JSON.stringify({ ...JSON.parse(data), screens, blemishes: [], failures });
  fs.writeFileSync(file, fs.readFileSync(file, 'utf8').replace(/(?<=id="data">).*(?=<\/script>)/, withScreens));
  await page.reload();
}

async function checkTitlesAndRoutes(page) {
  await show(
    page,
    [
      screen('Town', ['Gold: 1'], ['Hud'], 1, 4, 2, 7),
      screen('Town', ['Gold: 25', 'Shop', 'Swords'], ['Hud', 'Dialog'], 2, 5),
      screen('Town', ['Gold: 1', '7'], ['Spark', 'Hud', 'Chest', 'Lid'], 3, null),
      screen('Town', ['Gold: 1'], ['Hud']),
      screen('Town', ['Gold: 1', 'Shop', 'Shields'], ['Hud', 'Dialog']),
      screen('Town', ['Gold: 25', 'Shop', 'Swords'], ['Hud', 'Dialog']),
      screen('Cave', [], []),
      screen('Town', ['Gold: 1', 'Shop', 'Swords'], ['Hud', 'Dialog', 'Sale']),
    ],
    [{ file: 'a.test.js', code: '', problem: 'Error: lost', screen: 3 }],
  );
  assert.deepEqual(await page.locator('.screen .title').allTextContents(), [
    '1. Town',
    '2. Town: “Swords”',
    '3. Town: Chest',
    '4. Town: no Chest',
    '5. Town: “Shields”',
    '6. Town: after go 5 on 2',
    '7. Cave',
    '8. Town: “Swords”, Sale',
  ]);
  assert.deepEqual(await page.locator('.has-failure .title').allTextContents(), ['4. Town: no Chest']);
  await page.locator('article button').click();
  const route = await page.locator('dialog ol li').allTextContents();
  assert.deepEqual(route, ['start at 1. Town', 'go 2 → 3. Town: Chest', 'go 3 → 4. Town: no Chest']);
}

async function checkFit(page, screens) {
  await show(page, screens);
  const [map, ...cards] = await page
    .locator('.map, .screen')
    .evaluateAll((all) => all.map((element) => element.getBoundingClientRect().toJSON()));
  assert.equal(cards.length, screens.length);
  assert.ok(map.height <= page.viewportSize().height);
  const overlap = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  for (const card of cards) {
    assert.ok(card.left >= map.left && card.right <= map.right && card.top >= map.top && card.bottom <= map.bottom);
    assert.equal(cards.filter((other) => overlap(card, other)).length, 1);
  }
  const covered = (cards.length * cards[0].width * cards[0].height) / (map.width * map.height);
  assert.ok(cards.length === 1 || covered > 0.15, `${cards.length} screens cover ${covered} of their map`);
}

lookInBrowser(makePage, async (page) => {
  await checkTitlesAndRoutes(page);
  for (const picture of [pictureOf(640, 360), pictureOf(360, 640)]) {
    for (const [count, branches] of [
      [1, 1],
      [15, 3],
      [300, 1],
      [300, 3],
      [300, 300],
    ])
      await checkFit(page, treeOf(count, branches, picture));
  }
});
