'use strict';
// Usage: node guide.js JSB
// Makes a project of the examples in docs/testing.md, each of which starts with its file's name. It must pass and type-check.

const assert = require('node:assert/strict');
const { execFileSync } = require('node:child_process');
const fs = require('node:fs');
const os = require('node:os');
const path = require('node:path');

const root = path.resolve(__dirname, '../../..');
const project = fs.mkdtempSync(path.join(os.tmpdir(), 'jsb-guide-'));
process.on('exit', () => fs.rmSync(project, { recursive: true }));

function write(name, text) {
  fs.mkdirSync(path.dirname(path.join(project, name)), { recursive: true });
  fs.writeFileSync(path.join(project, name), text);
}

const run = (program, ...args) => execFileSync(program, args, { cwd: project, stdio: 'inherit' });

fs.cpSync(path.join(root, 'tests/device/game'), path.join(project, 'build/game'), { recursive: true });
write('node_modules/jsb-runtime/index.d.ts', fs.readFileSync(path.join(root, 'js/jsb.d.ts')));
run(process.argv[2], 'init', '--game', 'build/game');

const examples = [
  ...fs.readFileSync(path.join(root, 'docs/testing.md'), 'utf8').matchAll(/^```(?:ts|jsonc)\n(.*?)^```/gms),
];
assert.ok(examples.length >= 5);
for (const [, text] of examples) write(/^\/\/ (\S+)\n/.exec(text)[1], text);

run(process.argv[2], 'test');
run(process.argv[2], 'test', '--ci');
run('node', require.resolve('typescript/bin/tsc'), '--noEmit');
