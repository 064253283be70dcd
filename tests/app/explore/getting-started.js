'use strict';
// Usage: getting-started.js JSB
// Follows docs/getting-started.md from its second step, and then runs the commands of its CI job.

const assert = require('node:assert/strict');
const { spawnSync } = require('node:child_process');
const fs = require('node:fs');
const os = require('node:os');
const path = require('node:path');

const root = path.resolve(__dirname, '../../..');
const cwd = fs.mkdtempSync(`${os.tmpdir()}/jsb-start-`);
process.on('exit', () => fs.rmSync(cwd, { recursive: true }));
for (const folder of ['examples', 'tests'])
  fs.cpSync(`${root}/${folder}`, `${cwd}/tools/jsb/${folder}`, { recursive: true });
// The last release is the example as it comes, with its fault.
fs.writeFileSync(`${cwd}/tools/gh`, `#!/bin/bash\n'${root}/examples/tiny-quest/build' "\${@: -1}"`, { mode: 0o755 });
const env = {
  ...process.env,
  PATH: `${path.dirname(process.argv[2])}:${cwd}/tools:${process.env.PATH}`,
  GITHUB_STEP_SUMMARY: `${cwd}/summary.md`,
  XDG_CACHE_HOME: `${cwd}/cache`,
};

function expectToPrint(command, verdict = '') {
  const { status, stderr, stdout } = spawnSync('bash', ['-ec', command], { cwd, env, encoding: 'utf8' });
  assert.equal(status, verdict.startsWith('FAILED') ? 1 : 0, command + stdout + stderr);
  assert.ok(stderr.includes(verdict), stderr);
}

const guide = fs.readFileSync(`${root}/docs/getting-started.md`, 'utf8');
const blocks = [...guide.matchAll(/^```(\w+)\n(.*?)^```/gms)].slice(1);
assert.ok(blocks.length >= 7);
for (const [, kind, text] of blocks) {
  if (kind === 'sh') expectToPrint(text);
  if (kind === 'console') expectToPrint(/^\$ (.*)/.exec(text)[1], /^(PASSED|FAILED).*/m.exec(text)[0]);
  if (kind === 'yaml') for (const [, command] of text.matchAll(/run: (.*)/g)) expectToPrint(command);
}
assert.match(fs.readFileSync(env.GITHUB_STEP_SUMMARY, 'utf8'), /Passed: 1 problem mended/);
