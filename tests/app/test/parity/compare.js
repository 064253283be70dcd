'use strict';
// Usage: node compare.js JSB
// Runs cases.test.js under Jest and under jsb, and checks that every case gets the same verdict: the one in its title.

const assert = require('node:assert/strict');
const { spawnSync } = require('node:child_process');
const { runCLI } = require('jest');

const MIN_CASES = 150;

async function jestVerdicts() {
  const config = JSON.stringify({ rootDir: __dirname, transform: {} });
  const { results } = await runCLI({ config, runInBand: true, reporters: [], cache: false }, [__dirname]);
  return results.testResults[0].testResults.map(({ ancestorTitles, title, status }) => ({
    titles: [...ancestorTitles, title],
    status: status === 'pending' ? 'skipped' : status,
  }));
}

function jsbVerdicts(jsb) {
  const { stdout } = spawnSync(jsb, ['test', 'cases.test.js', '--reporter', 'tap'], {
    cwd: __dirname,
    encoding: 'utf8',
  });
  return [...stdout.matchAll(/^(not )?ok \d+ - (.*?)(?: # (SKIP|TODO))?$/gm)].map(([, not, name, directive]) => ({
    titles: name.split(' › ').slice(1),
    status: { SKIP: 'skipped', TODO: 'todo' }[directive] ?? (not ? 'failed' : 'passed'),
  }));
}

jestVerdicts().then((expected) => {
  assert.deepEqual(jsbVerdicts(process.argv[2]), expected);
  assert.deepEqual(
    expected.filter(({ titles, status }) => !titles.at(-1).startsWith(`${status}: `)),
    [],
  );
  const failing = expected.filter(({ status }) => status === 'failed').length;
  assert.ok(expected.length >= MIN_CASES && failing >= MIN_CASES / 2);
  console.log(`${expected.length} cases agree, ${failing} of them failing`);
});
