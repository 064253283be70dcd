'use strict';
// Whole runs of the command, each at a usual size and at ten times that.

const fs = require('node:fs');
const { describeTime, digits, median, millisecondsOf, printRow, run, sampleInTurns } = require('./measure.js');
const { writeFolder, writeTestFiles } = require('./workloads.js');

const read = (file) => fs.readFileSync(file, 'utf8');

function writeTinyQuest(folder, checkout, onLaunch = '') {
  run([`${checkout}/examples/tiny-quest/build`, folder]);
  fs.appendFileSync(
    `${folder}/src/project.js`,
    `player.weapon = {}; cc.director.on(cc.Director.EVENT_AFTER_SCENE_LAUNCH, (scene) => { ${onLaunch} });`,
  );
}

function writeAssets(folder, count, checkout) {
  fs.cpSync(`${checkout}/tests/device/game`, folder, { recursive: true });
  const listed = Array.from({ length: count }, (_, n) => ({
    uuid: `${10_000_000 + n}-0000-0000-0000-000000000000`,
    path: `asset${n}`,
  }));
  writeFolder(folder, {
    'main.js': read(`${folder}/main.js`).replace('cc.game.run', "require('src/loaders.js'); cc.game.run"),
    'src/loaders.js': read(`${checkout}/tests/app/check/loaders.js`),
    'assets/main/config.json': JSON.stringify(listed),
    ...Object.fromEntries(listed.map(({ uuid }) => [`assets/main/import/10/${uuid}.json`, '{"type": "cc.Asset"}'])),
  });
}

function script(folder, code) {
  writeFolder(folder, { 'main.js': code });
  return ['run', '.'];
}

/** Each has its usual size, and a function that fills a folder and gives the command's arguments. */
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
  'assets checked': [2000, (folder, count, checkout) => (writeAssets(folder, count, checkout), ['check', '.'])],
  'steps explored': [
    200,
    (folder, count, checkout) => (
      writeTinyQuest(`${folder}/game`, checkout),
      ['explore', 'game', '--steps', `${count}`]
    ),
  ],
};

exports.commandGrowth = ({ checkout, jsb, scratch, rounds }) => {
  for (const [name, [usual, prepare]] of Object.entries(WORKS)) {
    for (const count of [usual, 10 * usual]) {
      const cwd = fs.mkdtempSync(`${scratch}/growth-`);
      const command = ['time', '-o', `${scratch}/peak`, '-f', '%M', jsb, ...prepare(cwd, count, checkout)];
      const time = median(sampleInTurns(rounds, { jsb: () => millisecondsOf(command, { cwd }) }).jsb);
      printRow(`${digits(count)} ${name}`, describeTime(time), `${digits(Number(read(`${scratch}/peak`)) / 1024)} MiB`);
    }
  }
};
