'use strict';
// Usage: node snapshots.js JSB
// Each of Jest and jsb writes the snapshots of one test file. The files must be the same, and pass under the other.

const assert = require('node:assert/strict');
const { execFileSync } = require('node:child_process');
const fs = require('node:fs');
const os = require('node:os');
const path = require('node:path');

const TESTS = String.raw`
class Hero { name = 'Ada'; get hidden() { return 1; } }
const ring = { [Symbol('tag')]: 1 };
ring.self = ring;
const called = jest.fn((n) => n + 1).mockName('add');
called(1);
const values = [
  undefined, null, -0, NaN, 10n, '', 'a "b" \\ \x60 $' + '{c}', 'one\r\ntwo\n', '分数', Symbol('s'), function named() {},
  [], {}, [1, , [2]], { b: 1, a: { 10: 0, 9: 0 } }, Object.create(null), new Hero(), ring, new Date(0), new Date(NaN),
  /a\/b.*/gi, new TypeError('bad'), new Map([[{ k: 1 }, [2]]]), new Set(['x']), new Map(), new Uint8Array([1, 2]),
  new WeakMap(), Promise.resolve(), { toJSON: () => ({ short: true }) }, jest.fn(), called,
  expect.anything(), expect.arrayContaining([1]), expect.not.objectContaining({ a: 1 }), expect.stringMatching('a.'),
  expect.closeTo(1.5),
];
describe('a block', () => {
  test('values', () => values.forEach((value) => expect(value).toMatchSnapshot()));
  test('a hint', () => expect(1).toMatchSnapshot('one'));
  test('properties', () => expect({ at: Date.now(), in: { n: 1, m: 2 } }).toMatchSnapshot({ at: expect.any(Number), in: { n: 1 } }));
  test('a throw', () => expect(() => { throw new Error('no'); }).toThrowErrorMatchingSnapshot());
});`;

const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'jsb-snapshots-'));
process.on('exit', () => fs.rmSync(folder, { recursive: true }));
fs.writeFileSync(path.join(folder, 'a.test.js'), TESTS);
const stored = path.join(folder, '__snapshots__/a.test.js.snap');

const run = (program, ...args) => execFileSync(program, args, { cwd: folder });
const jest = (flag) => run('node', require.resolve('jest/bin/jest'), '--config={"transform":{}}', '--no-cache', flag);
const jsb = (flag) => run(process.argv[2], 'test', flag);

const [byJest, byJsb] = [
  [jest, jsb],
  [jsb, jest],
].map(([writer, reader]) => {
  fs.rmSync(stored, { force: true });
  writer('-u');
  reader('--ci');
  return fs.readFileSync(stored, 'utf8').replace(/.*/, '');
});
assert.equal(byJsb, byJest);
assert.ok(byJsb.includes('a block values 36'));
