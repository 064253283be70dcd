// A sprite's frame and texture are released, in an empty scene that is made with the build's own engine.

const { addNode, isCreator2, openStage } = require('./stage.js');

let sprite;

function makeFrame() {
  const texture = Object.assign(new cc.Texture2D(), { _uuid: 'texture-1' });
  const size = { width: 2, height: 2 };
  if (isCreator2()) texture.initWithElement(Object.assign(window.document.createElement('canvas'), size));
  else texture.reset({ ...size, format: cc.Texture2D.PixelFormat.RGBA8888 });
  const frame = isCreator2() ? new cc.SpriteFrame(texture) : Object.assign(new cc.SpriteFrame(), { texture });
  return { texture, frame: Object.assign(frame, { _uuid: 'frame-1', name: 'coin' }) };
}

beforeEach(async () => {
  sprite = addNode(await openStage(), 'Coin', [0, 0, 50, 50], cc.Sprite).getComponent(cc.Sprite);
});

test.failing('a texture that is still shown fails', async () => {
  const { frame, texture } = makeFrame();
  sprite.spriteFrame = frame;
  await game.step(2);
  texture.destroy();
  await game.step(15);
});

test('a frame that the sprite has let go of may be released, and another may follow', async () => {
  const { frame, texture } = makeFrame();
  sprite.spriteFrame = frame;
  await game.step(2);
  sprite.spriteFrame = null;
  for (const asset of [frame, texture]) asset.destroy();
  await game.step(5);
  sprite.spriteFrame = makeFrame().frame;
  await game.step(70);
  expect([frame.isValid, sprite.spriteFrame.isValid]).toEqual([false, true]);
});
