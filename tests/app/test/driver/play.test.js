'use strict';
// Plays the small game in tests/device/game.

const menu = () => game.find('Canvas/Menu').getComponent('Menu');
const level = () => game.scene.getComponentsInChildren(cc.components.Level)[0];

async function startLevel() {
  await game.tap('Canvas/Menu/Play');
  await game.waitForScene('Level1');
}

test('nothing runs before the boot', async () => {
  expect(game.scene).toBeNull();
  await expect(game.step()).rejects.toThrow('await game.boot() first');
  await expect(expect(game.getByName('Play')).toBeHidden()).rejects.toThrow('await game.boot() first');
  expect(() => game.getByName('Play').isHidden()).toThrow('await game.boot() first');
});

describe('in a fresh boot', () => {
  beforeEach(() => game.boot());

  test('the scene is the live one', () => {
    expect(game.scene).toBe(cc.director.getScene());
    expect(game.scene.name).toBe('Menu');
    expect(game.find('Canvas/Menu/Locked').active).toBe(false);
  });

  test('the tree has names, components, text and boxes', () => {
    expect(game.tree()).toContain('\n    Title [Label] "Tiny Quest" at 543,140 193x40\n');
    expect(game.tree()).toContain('\n      Locked [Button] (inactive)\n');
  });

  test('a failure names a node', () => {
    const play = game.find('Canvas/Menu/Play');
    expect(() => expect(play).toBeNull()).toThrow(/: Node "Canvas\/Menu\/Play" \[Button\]$/);
    expect(() => expect(play).toEqual(play.parent)).toThrow('Expected: Node "Canvas/Menu" [anonymous]\nReceived: Node "');
    expect(() => expect(play).toMatchObject({ y: 1 })).toThrow('+   "y": 40,');
  });

  test.each([
    ['a path', () => 'Canvas/Menu/Play'],
    ['a node', () => cc.find('Canvas/Menu/Play')],
    ['a component', () => cc.find('Canvas/Menu/Play').getComponent(cc.Button)],
    ['a point', () => cc.v2(360, 220)],
  ])('a tap takes %s', async (_kind, target) => {
    await game.tap(target());
    expect((await game.waitForScene('Level1')).name).toBe('Level1');
  });

  test('a tap lands inside a node whatever its anchor', async () => {
    Object.assign(game.find('Canvas/Menu/Play'), { anchorX: -1, anchorY: -1 });
    await startLevel();
    expect(game.scene.name).toBe('Level1');
  });

  test('step and the timer controls play whole frames', async () => {
    await startLevel();
    const before = level().frames;
    await game.step(60);
    expect(level().frames).toBe(before + 60);
    jest.advanceTimersByTime(500);
    expect(level().frames).toBe(before + 90);
  });

  test('waitFor gives the value, and waits through throws', async () => {
    cc.director.loadScene('Level1');
    expect(await game.waitFor(async () => level().frames > 4 && level().frames)).toBe(5);
  });

  test('swipes, keys and pauses reach the game', async () => {
    await startLevel();
    await game.swipe(cc.v2(300, 100), cc.v2(400, 150));
    for (const key of ['a', 'ArrowLeft', 'Enter', 'back', 112]) await game.press(key);
    await game.pause();
    expect(level()).toMatchObject({ swipe: { x: 100, y: 50 }, keys: [65, 37, 13, 6, 112], pauses: 1 });
    const resumed = jest.fn();
    cc.game.on(cc.game.EVENT_SHOW, resumed);
    await game.resume();
    expect(resumed).toHaveBeenCalledTimes(1);
  });

  test('text goes into the open edit box', async () => {
    await game.tap('Canvas/Name');
    await game.type('小明');
    expect(game.find('Canvas/Name').getComponent(cc.EditBox).string).toBe('小明');
  });

  test('native calls are answered and recorded, across a restart too', async () => {
    game.clearNativeCalls();
    await game.tap('Canvas/Menu/Shop');
    expect(menu().coins).toBe(0);
    game.replyTo('com/example/Shop.buy', (item) => item === 'coins');
    await game.restart();
    await game.tap('Canvas/Menu/Shop');
    expect(menu().coins).toBe(100);
    expect(game.nativeCalls('com/example/Shop.buy').map(({ args }) => args)).toEqual([['coins'], ['coins']]);
  });

  test.each([
    ['is missing', () => game.find('Canvas/Nothing')],
    ['"Canvas/Menu/Nothing" is missing', () => game.tap('Canvas/Menu/Nothing')],
    ['but got null', () => game.tap(cc.find('Canvas/Nothing'))],
    ['"Canvas/Menu/Locked" is inactive', () => game.tap('Canvas/Menu/Locked')],
    ['"Canvas/Menu/Far" is off screen', () => game.tap('Canvas/Menu/Far')],
    ['the scene "Level2" after 600 frames', () => game.waitForScene('Level2')],
    [
      'after 3 frames. It last threw: The node "Nothing"',
      () => game.waitFor(() => game.find('Nothing'), { frames: 3 }),
    ],
    ['No edit box is open', () => game.type('text')],
  ])('the scene tree comes with: %s', async (reason, act) => {
    const failure = (async () => act())();
    await expect(failure).rejects.toThrow(reason);
    await expect(failure).rejects.toThrow(/\nScene Menu\n {2}Canvas\n[^]* {6}Locked \(inactive\)\n/);
  });
});
