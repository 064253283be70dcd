'use strict';
// Run it with Node. It lints small folders with the project's own configuration.

const assert = require('node:assert');
const fs = require('node:fs');
const os = require('node:os');
const path = require('node:path');
const { test } = require('node:test');
const { ESLint } = require('eslint');

/** The circles that ESLint reports for these files of a folder js/. */
async function circlesIn(files) {
  const cwd = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'jsb-lint-')));
  try {
    fs.mkdirSync(`${cwd}/js/inner`, { recursive: true });
    for (const [name, text] of Object.entries(files)) fs.writeFileSync(`${cwd}/js/${name}`, text);
    const results = await new ESLint({ cwd, overrideConfigFile: `${__dirname}/../../eslint.config.js` }).lintFiles('js');
    const messages = results.flatMap((result) => result.messages);
    return messages.map(({ message }) => message.replace('These files import each other in a circle: ', '')).sort();
  } finally {
    fs.rmSync(cwd, { recursive: true });
  }
}

test('a circle fails in each of its files, even if one call is lazy', async () => {
  const circles = await circlesIn({
    'a.js': "require('./inner/b.js');",
    'inner/b.js': "exports.later = () => require('../a.js');",
    'outside.js': "require('./a.js');",
  });
  assert.deepEqual(circles, ['js/a.js → js/inner/b.js → js/a.js.', 'js/inner/b.js → js/a.js → js/inner/b.js.']);
});

test('a file that imports itself fails', async () => {
  assert.deepEqual(await circlesIn({ 'a.js': "require('./a.js');" }), ['js/a.js → js/a.js.']);
});

test('two ways to one file, a comment, a native module and a missing file are no circle', async () => {
  const circles = await circlesIn({
    'a.js': "require('./b.js'); require('./c.js');",
    'b.js': "require('./c.js'); require('native:log'); require('./missing.js');",
    'c.js': "// require('./a.js')",
  });
  assert.deepEqual(circles, []);
});
