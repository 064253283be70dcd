const { near, step, timeline, writeFile } = requireModule('./support.js');
const { dragonBonesBinary, heroData } = requireModule('./samples.js');

const TYPES = 'fadeIn fadeInComplete fadeOut fadeOutComplete start loopComplete complete frameEvent soundEvent'.split(
  ' ',
);
const ATLAS = JSON.stringify({ width: 32, height: 32, SubTexture: [{ name: 'box', x: 16, width: 16, height: 16 }] });
const factory = dragonBones.CCFactory.getInstance();

let display;
function build(...armature) {
  factory.clear();
  factory.parseTextureAtlasData(ATLAS, 'page', 'atlas');
  factory.parseDragonBonesDataByPath(
    typeof armature[0] === 'string' ? armature[0] : JSON.stringify({ frameRate: 16, armature }),
    'key',
  );
  display = factory.buildArmatureDisplay('hero', 'key', '', 'atlas');
  return display.armature();
}
afterEach(() => display?.dispose());

function listen(hear) {
  for (const type of TYPES) display.addDBEventListener(type);
  display.setDBEventCallback(({ type, name, animationState }) => hear(name || `${type} ${animationState.name}`));
}

const play = (...args) => display.getAnimation().play(...args);
const begin = (name) => `fadeIn ${name}, fadeInComplete ${name}, start ${name}`;

test.each([
  [
    'a one-shot',
    { 0: () => play('attack') },
    `1 ${begin('attack')}; 16 swish, hit; 32 done, loopComplete attack, complete attack`,
  ],
  ['a loop', { 0: () => play('walk') }, `1 ${begin('walk')}, left; 32 right; 64 left, loopComplete walk`],
  [
    'two laps',
    { 0: () => play('attack', 2) },
    `1 ${begin('attack')}; 16 swish, hit; 32 done, loopComplete attack; 48 swish, hit; 64 done, loopComplete attack, complete attack`,
  ],
  [
    'a replacement',
    { 0: () => play('walk'), 10: () => play('attack') },
    `1 ${begin('walk')}, left; 11 fadeOut walk, fadeOutComplete walk, ${begin('attack')}; 26 swish, hit; 42 done, loopComplete attack, complete attack`,
  ],
  [
    'a fade',
    { 0: () => play('walk'), 10: () => display.getAnimation().fadeIn('attack', 0.25) },
    `1 ${begin('walk')}, left; 11 fadeOut walk, fadeIn attack; 26 fadeOutComplete walk, fadeInComplete attack, start attack; 41 swish, hit; 57 done, loopComplete attack, complete attack`,
  ],
  ['a stop', { 0: () => play('attack'), 5: () => display.getAnimation().stop() }, `1 ${begin('attack')}`],
  [
    'a later start',
    { 0: () => display.getAnimation().gotoAndPlayByFrame('attack', 6) },
    `1 ${begin('attack')}; 8 done, loopComplete attack, complete attack`,
  ],
  ['an unknown name', { 0: () => expect(play('fly')).toBeNull() }, ''],
])('%s', (_name, script, expected) => {
  build(heroData());
  expect(timeline(64, listen, script)).toBe(expected);
});

test('only the types that are asked for are sent, and a sound goes to the global dispatcher too', () => {
  const armature = build(heroData());
  const heard = [];
  display.addDBEventListener('frameEvent');
  display.setDBEventCallback((event) =>
    heard.push([event.name, event.getData()?.getString(0), event.bone === armature.getBone('arm')]),
  );
  factory.getSoundEventManager().addDBEventListener('soundEvent');
  factory.getSoundEventManager().setDBEventCallback(({ name }) => heard.push(name));
  play('attack');
  step(16);
  expect(heard).toEqual(['swish', ['hit', 'hard', true]]);
});

test('a cached mode completes on every lap, and has no frame events', () => {
  build(heroData()).dispose();
  display = new dragonBones.CCArmatureCacheDisplay('hero', 'key', 'atlas', true);
  expect(timeline(70, listen, { 0: () => display.playAnimation('attack', 2) })).toBe(
    '1 start attack; 32 complete attack, loopComplete attack; 64 complete attack, loopComplete attack',
  );
});

test('a pose has y pointing up, in the data of version 4 as of 5', () => {
  const older = heroData();
  older.animation[1].bone[0] = {
    name: 'arm',
    frame: [
      { duration: 8, tweenEasing: 0 },
      { duration: 0, transform: { skX: 90, skY: 90 } },
    ],
  };
  for (const data of [heroData(), older]) {
    const arm = build(data).getBone('arm');
    play('attack');
    arm.offset.y = 3;
    step(16);
    expect([(arm.global.rotation * 180) / Math.PI, arm.global.x, arm.globalTransformMatrix.ty]).toEqual(
      near([-45, 10, -3]),
    );
  }
});

test('two bones reach a target', () => {
  const data = heroData();
  data.bone.push(
    { name: 'forearm', parent: 'arm', length: 40, transform: { x: 30 } },
    { name: 'target', transform: { x: 60 } },
  );
  const { a, b, tx, ty } = build({ ...data, ik: [{ bone: 'forearm', target: 'target', chain: 1 }] }).getBone(
    'forearm',
  ).globalTransformMatrix;
  expect([tx, ty, tx + 40 * a, ty + 40 * b]).toEqual(near([28, 24, 60, 0]));
});

test('a slot shows an image, a mesh, a bounding box or another armature, which plays by itself', () => {
  const data = heroData();
  const mesh = {
    name: 'cloth',
    path: 'box',
    type: 'mesh',
    vertices: [0, 0, 4, 0, 0, 4],
    uvs: [0, 0, 1, 0, 0, 1],
    triangles: [0, 1, 2],
  };
  data.skin[0].slot[0].display.push(
    mesh,
    { name: 'reach', type: 'boundingBox', width: 8, height: 8 },
    { name: 'pet', type: 'armature' },
  );
  const armature = build(data, { ...heroData(), name: 'pet' });
  const hand = armature.getSlot('hand');
  expect(display.parts()).toMatchObject([
    { texture: 'page', vertices: near([2, 8, 18, 8, 18, -8, 2, -8]), uvs: [0.5, 0, 1, 0, 1, 0.5, 0.5, 0.5] },
  ]);
  hand.displayIndex = 1;
  expect(display.parts()[0].vertices).toEqual(near([10, 0, 14, 0, 10, -4]));
  hand.displayIndex = 2;
  expect([
    armature.containsPoint(13, 3) === hand,
    armature.containsPoint(15, 3),
    hand.intersectsSegment(0, 0, 20, 0),
  ]).toEqual([true, null, 3]);
  hand.displayIndex = 3;
  step(16);
  expect([hand.childArmature.animation.lastAnimationName, display.parts()[0].vertices[0]]).toEqual([
    'walk',
    expect.closeTo(28),
  ]);
});

describe('a binary skeleton', () => {
  const bytes = dragonBonesBinary();

  test('plays as its JSON would', () => {
    const arm = build(writeFile('hero.dbbin', bytes)).getBone('arm');
    expect(timeline(16, listen, { 0: () => play('attack') })).toBe(`1 ${begin('attack')}; 16 hit`);
    expect(arm.global.rotation).toBeCloseTo(-Math.PI / 4);
  });

  test('that is cut short is refused by name', () => {
    for (const length of [3, 40, bytes.length - 1])
      expect(() => build(writeFile('cut.dbbin', bytes.slice(0, length)))).toThrow(/cut\.dbbin cannot be read: it is/);
  });
});

test('bones that hang from one another are refused', () => {
  expect(() =>
    build({
      name: 'hero',
      bone: [
        { name: 'a', parent: 'b' },
        { name: 'b', parent: 'a' },
      ],
    }),
  ).toThrow('its bone a hangs from itself');
});

test('an armature that shows itself in many slots is built once', () => {
  const names = [...'abcdef'];
  const armature = build({
    ...heroData(),
    slot: names.map((name) => ({ name, parent: 'arm' })),
    skin: [{ slot: names.map((name) => ({ name, display: [{ name: 'hero', type: 'armature' }] })) }],
  });
  step(1);
  expect(armature.slots.map((slot) => slot.childArmature)).toEqual(names.map(() => null));
});
