'use strict';
// The rows that time whole processes.

const fs = require('node:fs');
const path = require('node:path');
const { bunIn, compare, millisecondsOf, optionsOfRealGame, run, sampleInTurns } = require('./measure.js');
const workloads = require('./workloads.js');

const timed = (command, options) => () => millisecondsOf(command, options);

exports.start = ({ build, checkout, jsb, scratch, rounds }) => {
  const empty = workloads.writeFolder(`${scratch}/empty`, { 'main.js': '' });
  // One peer at a time: a program starts faster straight after one that loads the same libraries.
  const beside = (peer, command, [work, program] = ['Run an empty `main.js`', jsb]) => {
    const samples = sampleInTurns(rounds * 20, { ours: timed([program, 'run', empty]), theirs: timed(command) });
    compare(work, samples.ours, peer, samples.theirs);
  };
  const bareV8 = [`${build}/bench/bare_v8/bench_bare_v8`];
  const portable = `${build}/portable/bin/jsb`;
  beside('Bare V8', bareV8);
  if (fs.existsSync(portable)) beside('Bare V8', bareV8, ['The same in the portable build', portable]);
  beside('Node', [process.execPath, `${empty}/main.js`]);
  beside('Bun', [bunIn(checkout), `${empty}/main.js`]);
};

exports.tests = ({ checkout, jsb, scratch, rounds, isQuick }) => {
  const count = isQuick ? 4 : 200;
  const plain = workloads.writeTestFiles(`${scratch}/plain`, count);
  const forNode = workloads.writeTestFiles(`${scratch}/node`, count, {
    head: "const { test } = require('node:test'); const assert = require('node:assert');",
    check: (got, wanted) => `assert.deepStrictEqual(${got}, ${wanted})`,
  });
  const typed = workloads.writeTestFiles(`${scratch}/typed`, count, { head: 'type Sum = number[];', extension: 'ts' });
  const jest = [
    `${checkout}/node_modules/.bin/jest`,
    '--maxWorkers=100%',
    '--transform={}',
    '--cacheDirectory=../jest',
  ];
  const moduleCount = isQuick ? 8 : 640;
  const graph = workloads.writeImportGraph(`${scratch}/graph`, moduleCount);
  const samples = sampleInTurns(rounds, {
    cold: timed([jsb, 'test', '--no-cache'], { cwd: graph }),
    warm: timed([jsb, 'test'], { cwd: graph }),
    jsb: timed([jsb, 'test'], { cwd: plain }),
    typed: timed([jsb, 'test'], { cwd: typed }),
    bun: timed([bunIn(checkout), 'test', '--isolate'], { cwd: plain }),
    node: timed([process.execPath, '--test', '--test-concurrency=2'], { cwd: forNode }),
    jest: timed(jest, { cwd: plain }),
  });
  const work = `${count} files of 5 tests`;
  compare(work, samples.jsb, '`node --test`', samples.node);
  compare(work, samples.jsb, 'Jest', samples.jest);
  compare(work, samples.jsb, '`bun test --isolate`', samples.bun);
  compare('The same in TypeScript, warm cache', samples.typed, 'JavaScript', samples.jsb);
  compare(`Import ${moduleCount} TypeScript modules, no cache`, samples.cold, 'A warm cache', samples.warm);
};

function measureGame({ jsb, scratch, rounds, isQuick }, game, name, options = {}) {
  const count = isQuick ? 2 : 40;
  const frames = isQuick ? 600 : 3600;
  const tests = workloads.writeGameTests(`${scratch}/game-tests`, count);
  const timeTests = (folder, ...more) => millisecondsOf([jsb, 'test', folder, '--game', game, ...more], options);
  const timeIsolated = (testCount) => timeTests(workloads.writeIsolatedTests(`${scratch}/isolated`, testCount));
  const timedRun = (...more) => timed([jsb, 'run', game, ...more], options);
  function timeFrame(...more) {
    const summary = run([jsb, 'run', game, '--frames', `${frames}`, ...more], { ...options, giving: 'stderr' });
    return /, frames (\d+) ms/.exec(summary)[1] / frames;
  }
  const samples = sampleInTurns(rounds, {
    warm: timedRun('--frames', '1'),
    cold: timedRun('--frames', '1', '--no-cache'),
    picture: timedRun('--frames', '1', '--screenshot', `${scratch}/screen.png`),
    coldRun: timedRun('--no-cache'),
    eachFile: () => timeTests(tests, '--jobs', '1') / count,
    isolated: () => (timeIsolated(count + 1) - timeIsolated(1)) / count,
    frame: () => timeFrame(),
    measuredFrame: () => timeFrame('--report', `${scratch}/report.json`),
  });
  const realTime = samples.frame.map(() => 1000 / 60);
  compare(`${name}: boot, warm cache`, samples.warm, '`--no-cache`', samples.cold);
  compare(`${name}: boot and save a screenshot`, samples.picture, 'The boot alone', samples.warm);
  compare(`${name}: boot in each of ${count} test files`, samples.eachFile, 'A cold `jsb run`', samples.coldRun);
  compare(`${name}: an isolated test`, samples.isolated, 'A boot in a test file', samples.eachFile);
  compare(`${name}: a frame`, samples.frame, 'Real time', realTime);
  compare(`${name}: a frame whose costs are reported`, samples.measuredFrame, 'Real time', realTime);
}

exports.games = (settings) => {
  for (const [name, original, engineScript] of [
    ['Generated game', 'tests/device/game', 'src/engine.js'],
    ['Generated Creator 3 game', 'tests/creator3/game', 'src/cocos-js/cc.js'],
  ]) {
    const game = workloads.writeGame(`${settings.scratch}/${name}`, `${settings.checkout}/${original}`, engineScript);
    measureGame(settings, game, name);
  }
  for (const game of settings.games) measureGame(settings, game, path.basename(game), optionsOfRealGame(game));
};

exports.skeletons = ({ jsb, scratch, rounds }) => {
  const game = workloads.writeSkeletons(`${scratch}/skeletons`, 100);
  const { frame } = sampleInTurns(rounds, { frame: () => Number(run([jsb, 'run', game, '--real-time'])) });
  compare(
    'A frame of 100 playing skeletons',
    frame,
    'Real time',
    frame.map(() => 1000 / 60),
  );
};
