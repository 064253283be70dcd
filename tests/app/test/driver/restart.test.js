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

test("the library's errors are of the new game's classes", async () => {
  expect(() => game.find('Nothing')).toThrow(Error);
  await expect(game.step(-1)).rejects.toThrow(TypeError);
});
