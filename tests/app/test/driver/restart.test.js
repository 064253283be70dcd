'use strict';
// After a restart the tests see the new game, and all of the library still works.

const sdk = { login: jest.fn() };

beforeAll(async () => {
  window.sdk = sdk;
  jest.useFakeTimers({ now: new Date('2030-06-01T00:00:00Z') });
  await game.boot();
});

test.each([
  [2, 'the driver', () => game.restart()],
  [3, 'the game', () => (__restartVM(), game.step().then(() => game.waitForScene('Menu')))],
])('boot %d, started by %s', async (launches, _who, restart) => {
  const earlier = cc;
  window.leftOver = true;
  await restart();
  expect(cc).not.toBe(earlier);
  expect([window.cc, globalThis.cc, cc.director.getScene()]).toEqual([cc, cc, game.scene]);
  expect(typeof leftOver).toBe('undefined');
  expect(localStorage.getItem('launches')).toBe(String(launches));
  expect(window.sdk).toBe(sdk);
  expect(new Date().getUTCFullYear()).toBe(2030);
});

test('timers and files belong to the new game', async () => {
  await new Promise((resolve) => setTimeout(resolve, 50));
  expect(await jsb.fileUtils.readJsonFile('res/scenes/Menu.json')).toHaveProperty('name', 'Menu');
  expect(Math.random()).toBeLessThan(1);
});

test("the game's values compare with the test's", () => {
  expect(cc.v2(1, 2)).toStrictEqual({ x: 1, y: 2 });
  expect(game.scene.children).toEqual(expect.any(Array));
  expect(() => expect(cc.v2(1, 2)).toEqual({ x: 1, y: 3 })).toThrow('-   "y": 3,');
});

const kept = { map: new Map(), date: new Date(), bytes: new Uint8Array(1), error: new (class extends Error {})() };

test('built-in classes know their instances, whoever made them', async () => {
  expect(() => null.x).toThrow(TypeError);
  expect(() => cc.find(null)).toThrow(TypeError);
  expect(() => game.find('Nothing')).toThrow(Error);
  await expect(game.step(-1)).rejects.toThrow(TypeError);
  const instances = [
    [Array, [], game.scene.children],
    [Object, {}, cc.v2(), kept.map],
    [Function, () => {}, cc.find],
    [Promise, (async () => {})(), jsb.fileUtils.readTextFile('main.js')],
    [RegExp, /a/, new window.RegExp('a')],
    [Map, kept.map, new Map()],
    [Date, kept.date, new Date()],
    [Uint8Array, kept.bytes, jsb.fileUtils.getDataFromFile('main.js')],
    [Error, kept.error],
  ];
  for (const [type, ...values] of instances) expect(values.filter((value) => !(value instanceof type))).toEqual([]);
  expect([{} instanceof Array, [] instanceof class extends Array {}, kept.error instanceof TypeError]).not.toContain(true);
});
