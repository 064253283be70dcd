// Fuzzes the readers that are written in JavaScript. Each must read a damaged input or refuse it by name, and never hang.
// It is seeded, and short unless FUZZ_ROUNDS asks for more inputs.

const { dragonBonesBinary, heroData, spineBinary } = require('../skeleton/samples.js');
const { loadSpine, spineHero, step, writeFile } = require('../skeleton/support.js');

const ROUNDS = 500;
const ODD_VALUES = [null, -1, 0, 0.5, 1e9, 1e308, '', 'root', 'arm', true, [], {}, [[]], [1e9, -1]];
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

const below = (count) => Math.floor(Math.random() * count);
const oneOf = (list) => list[below(list.length)];

function damageList(list, make) {
  const damaged = [...list];
  for (let left = 1 + below(4); left > 0; left--)
    damaged.splice(below(damaged.length), below(3), ...Array.from({ length: below(3) }, make));
  return damaged;
}

const damageText = (text) => damageList(text, () => oneOf(text + '\0\r\n"{[')).join('');

function damageBytes(bytes) {
  if (below(2)) return damageList(bytes, () => below(256));
  return Object.assign([...bytes], {
    [bytes.length - 1 - below(Math.min(bytes.length, 200))]: oneOf([0, 127, 255, below(256)]),
  });
}

function damageJson(json) {
  const placesIn = (value) =>
    Object.keys(Object(value) === value ? value : {}).flatMap((key) => [[value, key], ...placesIn(value[key])]);
  for (let left = 1 + below(3); left > 0; left--) {
    const [owner, key] = oneOf(placesIn(json));
    owner[key] = JSON.parse(JSON.stringify(oneOf(ODD_VALUES)));
  }
  return JSON.stringify(json);
}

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

const TARGETS = {
  'Spine JSON': () => fuzzSpine(damageJson(spineHero()), ATLAS),
  'Spine binary': () => fuzzSpine(writeFile('a.skel', damageBytes(spineBinary())), ATLAS),
  'Spine atlas': () => fuzzSpine(spineHero(), damageText(ATLAS)),
  'DragonBones JSON': () => fuzzDragonBones(damageJson({ frameRate: 16, armature: [heroData()] })),
  'DragonBones binary': () => fuzzDragonBones(writeFile('a.dbbin', damageBytes(dragonBonesBinary()))),
  'socket.io frames': fuzzSocketIo,
};

test.each(Object.keys(TARGETS))('%s', async (name) => {
  const rounds = Number(process.env.FUZZ_ROUNDS ?? ROUNDS);
  for (let round = 0; round < rounds; round++) await TARGETS[name]();
});
