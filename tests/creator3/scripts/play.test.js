beforeEach(() => game.boot());

const title = () => game.find('Canvas/Title').getComponent(cc.Label).string;

test('a tap goes through the camera to a button', async () => {
  await game.tap('Canvas/Play');
  await game.waitForScene('Level1');
  expect(game.scene.renderScene.cameras).toHaveLength(1);
  expect(cc.director.root.scenes).toHaveLength(1);
});

test('a tap follows a camera that has moved and zoomed', async () => {
  game.find('Canvas/Camera').setPosition(50, -30, 1000);
  game.scene.renderScene.cameras[0].orthoHeight = 720;
  expect(game.tree()).toContain('Play [cc.UITransform, cc.Button] at 590,335 50x20');
  await game.tap('Canvas/Play');
  expect((await game.waitForScene('Level1')).name).toBe('Level1');
});

test('an inactive button cannot be tapped', () => expect(game.tap('Canvas/Locked')).rejects.toThrow('is inactive'));

test('swipes, keys, text and the background reach the game', async () => {
  await game.swipe('Canvas/Title', 'Canvas/Name', { frames: 1 });
  await game.type('Zoë');
  await game.press('back');
  await game.press('F1');
  await game.pause();
  await game.resume();
  expect(cc.game.events).toEqual(['move 640', 'key 6 in 1', 'key 112 in 1', 'hide', 'show']);
  expect(game.find('Canvas/Name').getComponent(cc.EditBox).string).toBe('Zoë');
});

test('a test reaches the whole engine, and the game only its global', async () => {
  expect(cc.UITransform).toBe(require('cc').UITransform);
  expect(cc.game.seesOfGlobal('UITransform')).toBeUndefined();
  cc.game.restart();
  await game.step(200);
  expect(game.find('Canvas/Play').getComponent(cc.Button)).toBeInstanceOf(require('cc').Component);
});

test('the bridge is recorded, answered, and can speak first', async () => {
  await expect(game.sendToScript('early')).rejects.toThrow('does not listen');
  game.replyTo('native.bridge.sendToNative', (_name, item) => ['bought', item]);
  await game.tap('Canvas/Shop');
  expect(game.nativeCalls('native.bridge.sendToNative')).toEqual([expect.objectContaining({ args: ['buy', 'coins'] })]);
  expect(title()).toBe('bought coins');
  await game.sendToScript('refund', '5');
  expect(title()).toBe('refund 5');
  await game.sendToScript('closed', '');
  expect(title()).toBe('closed undefined');
});

test('fingers and the mouse come with their window', async () => {
  const moves = jest.spyOn(jsb, 'onTouchMove');
  await Promise.all([game.swipe('Canvas/Title', 'Canvas/Name'), game.swipe('Canvas/Name', 'Canvas/Title')]);
  expect(moves.mock.lastCall).toMatchObject([[{ identifier: 0 }, { identifier: 1 }], 1]);
  await game.boot({ platform: 'windows' });
  jsb.onMouseMove = jest.fn();
  await game.mouse.move(10, 350);
  await game.mouse.move(15, 340);
  expect(jsb.onMouseMove).toHaveBeenLastCalledWith({ x: 30, y: 40, xDelta: 10, yDelta: 20, button: 0, windowId: 1 });
});

test("a wide screen's tilt is along the device's own axes", async () => {
  await game.tilt({ x: 1, y: 0.5, z: -1 });
  expect(jsb.Device.getDeviceMotionValue()).toEqual([0, 0, 0, -5, 10, -10, 0, 0, 0]);
});
