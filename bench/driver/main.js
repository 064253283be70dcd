'use strict';
// Usage: main.js BUILD_FOLDER [--quick] [--growth] [--only GROUP]... [--game PACKAGE]... [--match REGEX]
// Runs jsb and its peers on the same work, and prints the ratios as a Markdown table. No time is asserted.

const fs = require('node:fs');
const os = require('node:os');
const path = require('node:path');
const { parseArgs } = require('node:util');
const { calls } = require('./calls.js');
const { games, skeletons, start, tests } = require('./command.js');
const { files } = require('./files.js');
const { gate } = require('./gate.js');
const { commandGrowth, packageGrowth } = require('./growth.js');
const { library, libraryGrowth, update } = require('./library.js');
const { printHeader } = require('./measure.js');
const { painting } = require('./painting.js');
const { play, playGrowth } = require('./play.js');

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    quick: { type: 'boolean' },
    growth: { type: 'boolean' },
    only: { type: 'string', multiple: true },
    match: { type: 'string' },
    game: { type: 'string', multiple: true },
  },
});
const groups = values.growth
  ? { libraryGrowth, commandGrowth, packageGrowth, playGrowth }
  : { library, update, calls, files, start, tests, games, gate, play, skeletons, painting };
const chosen = values.only ?? Object.keys(groups);
if (!chosen.every((name) => name in groups)) throw new Error(`--only takes one of: ${Object.keys(groups).join(', ')}`);

const build = path.resolve(positionals[0]);
const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'jsb-bench-'));
process.env.XDG_CACHE_HOME = `${scratch}/cache`;
process.env.DO_NOT_TRACK = '1';
const settings = {
  build,
  scratch,
  checkout: path.resolve(__dirname, '../..'),
  jsb: `${build}/jsb`,
  games: (values.game ?? []).map((game) => path.resolve(game)),
  match: values.match ?? '',
  isQuick: Boolean(values.quick),
  rounds: values.quick ? 1 : 5,
};

console.log(`${os.cpus().length} × ${os.cpus()[0].model}, Node ${process.versions.node}`);
if (values.growth) printHeader('Work', 'Time', 'Peak memory');
else printHeader('Work', 'jsb', 'Beside', 'Its time', 'Ratio (quartiles)');
process.on('exit', () => fs.rmSync(scratch, { recursive: true }));
(async () => {
  for (const name of chosen) await groups[name](settings);
})();
