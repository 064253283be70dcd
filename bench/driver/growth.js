'use strict';
// Whole runs of the command, each at a usual size and at ten times that.

const fs = require('node:fs');
const { writeAssets, writeLargePackage, writeTinyQuest } = require('./builds.js');
const { describeTime, digits, median, millisecondsOf, printRow, sampleInTurns } = require('./measure.js');
const { writeFolder, writeIsolatedTests, writeTestFiles } = require('./workloads.js');

const read = (file) => fs.readFileSync(file, 'utf8');

function script(folder, code) {
  writeFolder(folder, { 'main.js': code });
  return ['run', '.'];
}

/**
 * Each has its usual size, and a function that fills a folder and gives the command's arguments. A third item is the word
 * that must follow the size in the output.
 */
const WORKS = {
  'test files': [200, (folder, count) => (writeTestFiles(folder, count), ['test'])],
  'keys saved, with the length read after each': [
    2000,
    (folder, count) =>
      script(folder, `for (let n = 0; n < ${count}; n++) localStorage.setItem(localStorage.length, n);`),
  ],
  'search paths added, with a lookup after each': [
    8000,
    (folder, count) =>
      script(
        folder,
        `for (let n = 0; n < ${count}; n++) jsb.fileUtils.addSearchPath('', true), jsb.fileUtils.isFileExist('main.js');`,
      ),
  ],
  'files missed and then saved': [
    2000,
    (folder, count) =>
      script(
        folder,
        `const files = jsb.fileUtils;
    for (let n = 0; n < ${count}; n++) files.getStringFromFile(files.getWritablePath() + n) || files.writeStringToFile('a', files.getWritablePath() + n);`,
      ),
  ],
  'Creator 3 nodes': [
    2000,
    (folder, count, checkout) => {
      fs.cpSync(`${checkout}/tests/creator3/game`, folder, { recursive: true });
      const scene = JSON.parse(read(`${folder}/assets/main/import/01.json`));
      for (let n = 0; n < count; n++) scene.children.push({ name: `Node${n}`, position: [n, 0, 0], components: {} });
      writeFolder(folder, { 'assets/main/import/01.json': JSON.stringify(scene) });
      return ['run', '.'];
    },
  ],
  'keys in a Spine file, read and posed': [
    20_000,
    (folder, count) =>
      script(
        folder,
        `
    const rotate = Array.from({ length: ${count} }, (_, n) => ({ time: n, angle: n }));
    spine.initSkeletonData('a', JSON.stringify({ bones: [{ name: 'b' }], animations: { turn: { bones: { b: { rotate } } } } }), '', {}, 1);
    const player = new spine.SkeletonAnimation();
    spine.initSkeletonRenderer(player, 'a');
    player.setAnimation(0, 'turn', true);
    player.findBone('b').worldX;`,
      ),
  ],
  'sprites in a screenshot': [
    500,
    (folder, count, checkout) => {
      writeTinyQuest(
        folder,
        checkout,
        `for (let n = 0; n < ${count}; n++) art.show(art.add(scene, 'Sprite', n % 640, n % 360, 32));`,
      );
      return ['run', '.', '--frames', '1', '--screenshot', 'screen.png'];
    },
  ],
  'WebSocket messages': [
    10_000,
    (folder, count) => {
      writeFolder(folder, {
        'a.test.js': `test('hears all', (done) => {
      network.routeWebSocket('ws://play.test/', (socket) => { for (let n = 1; n <= ${count}; n++) socket.send(String(n)); });
      new WebSocket('ws://play.test/').onmessage = ({ data }) => void (data === '${count}' && done());
    }, 0);`,
      });
      return ['test'];
    },
  ],
  'assets checked': [2000, (folder, count, checkout) => (writeAssets(folder, count, checkout), ['check', '.']), 'assets'],
  'steps explored': [
    200,
    (folder, count, checkout) => (
      writeTinyQuest(`${folder}/game`, checkout),
      ['explore', 'game', '--steps', `${count}`]
    ),
    'steps',
  ],
  'steps compared': [
    200,
    (folder, count, checkout) => (
      writeTinyQuest(`${folder}/game`, checkout),
      ['compare', 'game', 'game', '--steps', `${count}`]
    ),
  ],
  'isolated tests': [
    100,
    (folder, count, checkout) => (
      writeIsolatedTests(folder, count),
      ['test', '--game', `${checkout}/tests/device/game`]
    ),
    'passed',
  ],
};

function measure({ jsb, scratch, rounds }, work, args, options) {
  const command = ['time', '-o', `${scratch}/peak`, '-f', '%M', jsb, ...args];
  const time = median(sampleInTurns(rounds, { jsb: () => millisecondsOf(command, options) }).jsb);
  printRow(work, describeTime(time), `${digits(Number(read(`${scratch}/peak`)) / 1024)} MiB`);
}

exports.commandGrowth = (settings) => {
  for (const [name, [usual, prepare, unit]] of Object.entries(WORKS)) {
    if (!new RegExp(settings.match).test(name)) continue;
    for (const count of [usual, 10 * usual]) {
      const cwd = fs.mkdtempSync(`${settings.scratch}/growth-`);
      const saying = unit ? `${count} ${unit}` : '';
      measure(settings, `${digits(count)} ${name}`, prepare(cwd, count, settings.checkout), { cwd, saying });
    }
  }
};

/** A package of commercial size, and one of a tenth of that. */
exports.packageGrowth = (settings) => {
  for (const count of [3000, 30_000]) {
    const cwd = fs.mkdtempSync(`${settings.scratch}/package-`);
    writeLargePackage(cwd, count, settings.checkout);
    const what = `${digits(count)} assets in ${digits(fs.statSync(`${cwd}/game.apk`).size / 1e6)} MB`;
    for (const [work, args, saying] of [
      ['boot', ['run', 'game.apk', '--frames', '1']],
      ['`check`', ['check', 'game.apk'], `${count} assets`],
      ['`ls -rl`', ['ls', '-rl', 'game.apk']],
      ['`manifest`', ['manifest', 'assets', '--version', '1', '--url', 'https://example.com/']],
      ['`compare` with itself', ['compare', 'game.apk', 'game.apk']],
    ]) {
      measure(settings, `${what}: ${work}`, args, { cwd, saying });
    }
    fs.rmSync(cwd, { recursive: true });
  }
};
