'use strict';
// The packages and test files that the command is timed on.

const fs = require('node:fs');
const path = require('node:path');

function writeFolder(folder, files) {
  for (const [name, content] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    fs.writeFileSync(path.join(folder, name), content);
  }
  return folder;
}

const numbered = (count, make) => Array.from({ length: count }, (_, index) => make(index));

/** Files of five tests each. `head` imports whatever the runner does not define, and `check` asserts equality. */
function writeTestFiles(
  folder,
  count,
  { head = '', extension = 'js', check = (got, wanted) => `expect(${got}).toEqual(${wanted})` } = {},
) {
  const oneTest = (file, n) => `test('adds ${n}', () => { ${check(`[${file} + ${n}]`, `[${file + n}]`)}; });`;
  const oneFile = (file) => [`f${file}.test.${extension}`, [head, ...numbered(5, (n) => oneTest(file, n))].join('\n')];
  return writeFolder(folder, { 'package.json': '{}', ...Object.fromEntries(numbered(count, oneFile)) });
}

/** A module as an engine bundle has them: a class with methods, of which the boot calls one. */
function engineModule(index) {
  const method = (n) => `
    Part.prototype.step${n} = function (delta, options) {
      var total = this.weights[${n}] || ${index};
      for (var i = 0; i < this.children.length; i++) {
        var child = this.children[i];
        if (child && child.enabled && !(options && options.skip${n})) total += child.step${n}(delta * ${n + 1}, options);
      }
      return total > ${index + n} ? Math.sqrt(total) : total + delta;
    };`;
  return `
  parts.push((function () {
    function Part() { this.name = 'part${index}'; this.children = []; this.weights = [${index}, 2, 3]; }
    ${numbered(8, method).join('')}
    new Part().step0(1);
    return Part;
  })());`;
}

/** One of the tests' small games, with 3 MB more of engine script. */
function writeGame(folder, original, engineScript) {
  fs.cpSync(original, folder, { recursive: true });
  let script = '(function () { var parts = window.parts = [];';
  for (let index = 0; script.length < 3e6; index++) script += engineModule(index);
  fs.appendFileSync(path.join(folder, engineScript), `\n${script}\n})();\n`);
  return folder;
}

function writeGameTests(folder, count) {
  const test = "test('boots', async () => { await game.boot(); expect(game.scene).toBeTruthy(); });";
  return writeFolder(folder, Object.fromEntries(numbered(count, (n) => [`g${n}.test.js`, test])));
}

function writeIsolatedTests(folder, count) {
  const tests = numbered(count, (n) => `test('${n}', () => expect(game.getByName('Absent')).toHaveCount(0));`);
  const block = `describe.isolated('game', () => { beforeAll(() => game.boot()); ${tests.join('\n')} });`;
  return writeFolder(folder, { 'isolated.test.js': block });
}

/** A test that imports so many modules through one index. Each imports another. */
function writeImportGraph(folder, count) {
  const moduleOf = (
    n,
  ) => `${n > 0 ? `import { f${n >> 1} as start } from './m${n >> 1}';` : 'const start = (_: unknown) => 0;'}
    interface Options { scale?: number }
    export function f${n}(items: number[], { scale = 1 }: Options = {}): number {
      return items.reduce((sum, item) => sum + item * scale, start([]));
    }`;
  return writeFolder(folder, {
    ...Object.fromEntries(numbered(count, (n) => [`m${n}.ts`, moduleOf(n)])),
    'index.ts': numbered(count, (n) => `export * from './m${n}';`).join('\n'),
    'a.test.ts': `import { f${count - 1} as sum } from '.'; test('a', () => expect(sum([1, 2])).toBe(3));`,
  });
}

/** A script that plays so many skeletons of 40 moving bones, and prints the milliseconds that they add to a frame. */
function writeSkeletons(folder, count) {
  const keys = numbered(10, (n) => ({ time: n / 9, angle: n * 10 }));
  const skeleton = {
    skeleton: { spine: '3.8.99' },
    bones: numbered(40, (n) => ({ name: `b${n}`, parent: n > 0 ? `b${n - 1}` : undefined, x: 5 })),
    events: { step: {} },
    animations: {
      walk: {
        bones: Object.fromEntries(numbered(40, (n) => [`b${n}`, { rotate: keys }])),
        events: [{ time: 0.5, name: 'step' }],
      },
    },
  };
  const script = `
    spine.initSkeletonData('hero', ${JSON.stringify(JSON.stringify(skeleton))}, '', {}, 1);
    let completed = 0;
    window.players = Array.from({ length: ${count} }, () => {
      const player = new spine.SkeletonAnimation();
      spine.initSkeletonRenderer(player, 'hero');
      player.setCompleteListener(() => completed++);
      player.setAnimation(0, 'walk', true);
      return player;
    });
    const start = performance.now();
    for (let frame = 0; frame < 6030; frame++) middleware.MiddlewareManager.getInstance().update(1 / 60);
    if (completed !== ${count * 100}) throw new Error(completed + ' loops were completed');
    console.log((performance.now() - start) / 6030);`;
  return writeFolder(folder, { 'main.js': script });
}

module.exports = {
  writeFolder,
  writeGame,
  writeGameTests,
  writeImportGraph,
  writeIsolatedTests,
  writeSkeletons,
  writeTestFiles,
};
