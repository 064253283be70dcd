'use strict';
// The commands that judge a whole build: check, explore and compare.

const path = require('node:path');
const { writeTinyQuest } = require('./builds.js');
const { compare, millisecondsOf, optionsOfRealGame, sampleInTurns } = require('./measure.js');
const { writeGame } = require('./workloads.js');

function measureGate({ jsb, scratch, rounds, isQuick }, game, name, options) {
  const timed =
    (...args) =>
    () =>
      millisecondsOf([jsb, ...args], options);
  const search = ['--output', `${scratch}/search`, ...(isQuick ? ['--steps', '10'] : [])];
  const quick = sampleInTurns(rounds, { boot: timed('run', game, '--frames', '1'), check: timed('check', game) });
  // A search is long, and the boots have warmed the caches for it.
  const slow = sampleInTurns(
    Math.min(rounds, 3),
    { explore: timed('explore', game, ...search), compare: timed('compare', game, game, ...search) },
    { isWarm: true },
  );
  compare(`${name}: \`check\``, quick.check, 'A boot', quick.boot);
  compare(`${name}: \`explore\``, slow.explore, 'A boot', quick.boot);
  compare(`${name}: \`compare\` with itself`, slow.compare, '`explore`', slow.explore);
}

exports.gate = (settings) => {
  const { checkout, scratch } = settings;
  for (const [name, original, engineScript] of [
    ['Generated game', writeTinyQuest(`${scratch}/tiny-quest`, checkout), 'src/engine.js'],
    ['Generated Creator 3 game', `${checkout}/tests/creator3/game`, 'src/cocos-js/cc.js'],
  ]) {
    measureGate(settings, writeGame(`${scratch}/gate/${name}`, original, engineScript), name, {});
  }
  for (const game of settings.games) measureGate(settings, game, path.basename(game), optionsOfRealGame(game));
};
