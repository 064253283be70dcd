// Fuzzes the readers that are written in JavaScript. Each must read a damaged input or refuse it by name, and never hang.

const { dragonBonesBinary, heroData, spineBinary } = require('../skeleton/samples.js');
const { loadSpine, spineHero, step, writeFile } = require('../skeleton/support.js');
const { below, damageBytes, damageJson, damageText, fuzzEach, oneOf } = require('./damage.js');

const ATLAS = '\na.png\nsize: 32,32\nbox\n  rotate: true\n  xy: 16, 0\n  size: 16, 16\n  orig: 16, 16\n';
const FRAMES = [
  '40',
  '2',
  '42["news",{"a":1}]',
  '42/room,7["a\\"b","c"]',
  '44"no"',
  '1::',
  '5:::{"name":"news","args":[1]}',
  '3:::hi',
];

/** `load` may refuse, and so may the first pose of an animation. Nothing else may be thrown. */
function expectToPlayOrBeRefused(load, play) {
  try {
    play(load());
  } catch (error) {
    expect(error.message).toMatch(/^the (\w+ skeleton \S+|DragonBones animation .*) cannot be read: ./);
  }
}

function playSpineData(id) {
  const player = new spine.SkeletonAnimation();
  spine.initSkeletonRenderer(player, id);
  for (const animation of player.skeleton.data.animations) player.state.setAnimation(0, animation, true);
  step(3);
  player.destroy();
  spine.disposeSkeletonData(id);
}

const factory = dragonBones.CCFactory.getInstance();

function playDragonBonesData({ armatures }) {
  for (const { name, animationNames } of armatures.filter((armature) => armature.name === 'hero')) {
    const display = factory.buildArmatureDisplay(name, 'key');
    for (const animation of animationNames) display.getAnimation().play(animation);
    step(3);
    display.dispose();
  }
}

const fuzzSpine = (source, atlas) => expectToPlayOrBeRefused(() => loadSpine(source, atlas), playSpineData);
const fuzzDragonBones = (source) =>
  expectToPlayOrBeRefused(() => factory.parseDragonBonesData(source, 'key'), playDragonBonesData);

async function fuzzSocketIo() {
  const handshake = oneOf(['97:0{"sid":"a","pingInterval":25000}', 'a:25:60:websocket']);
  network.reset();
  network.reply('http://fuzz.test/*', { body: below(4) ? handshake : damageText(handshake) });
  network.routeWebSocket(/fuzz/, (socket) => {
    for (const frame of FRAMES) socket.send(damageText(frame));
    socket.close();
  });
  const client = globalThis.SocketIO.connect('http://fuzz.test');
  await expect(new Promise((resolve) => client.on('disconnect', resolve))).resolves.toBeDefined();
}

fuzzEach({
  'Spine JSON': () => fuzzSpine(damageJson(spineHero()), ATLAS),
  'Spine binary': () => fuzzSpine(writeFile('a.skel', damageBytes(spineBinary())), ATLAS),
  'Spine atlas': () => fuzzSpine(spineHero(), damageText(ATLAS)),
  'DragonBones JSON': () => fuzzDragonBones(damageJson({ frameRate: 16, armature: [heroData()] })),
  'DragonBones binary': () => fuzzDragonBones(writeFile('a.dbbin', damageBytes(dragonBonesBinary()))),
  'socket.io frames': fuzzSocketIo,
});
