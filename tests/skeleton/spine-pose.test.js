const { loadSpine, near, playSpine, spineHero, step, writeFile } = requireModule('./support.js');
const { spineBinary } = requireModule('./samples.js');

const placeOf = (bone) => [bone.worldX, bone.worldY];
const tipOf = (bone) => [bone.worldX + bone.a * bone.data.length, bone.worldY + bone.c * bone.data.length];
const ATLAS =
  '\uFEFF\r\na.png\r\nsize: 64,32\r\nbox\r\n  rotate: true\r\n  xy: 32, 0\r\n  size: 8, 16\r\n  orig: 16, 16\r\n  offset: 8, 0\r\n';

test.each(['\n', '\r\n', '\r'])('an atlas may end its lines in %j', (end) => {
  const hero = playSpine(spineHero(), ATLAS.replaceAll('\r\n', end));
  expect(hero.findSlot('hand').attachment.regionOffsetX).toBe(8);
});

test('a bone that was found earlier follows the animation', () => {
  const hero = playSpine(spineHero());
  const arm = hero.findBone('arm');
  hero.setAnimation(0, 'attack', false);
  step(16);
  expect([arm.rotation, arm.getWorldRotationX()]).toEqual(near([45, 45]));
  hero.setAnimation(0, 'walk', true);
  step(16);
  expect([arm.worldX, arm.rotation, hero.findBone('leg')]).toEqual([26, 0, null]);
});

test('a mix blends two animations, and a higher track lies over a lower', () => {
  const hero = playSpine(spineHero());
  hero.setMix('walk', 'attack', 0.5);
  hero.setAnimation(0, 'walk', true);
  hero.setAnimation(0, 'attack', false);
  step(16);
  expect([hero.findBone('arm').x, hero.findBone('arm').rotation]).toEqual(near([18, 22.5]));
  hero.setAnimation(1, 'walk', true).alpha = 0.5;
  step(32);
  expect([hero.findBone('arm').x, hero.findBone('arm').rotation]).toEqual(near([26, 90]));
});

test("a script's change lasts until a timeline sets the same thing, and a cleared track's pose stays", () => {
  const hero = playSpine(spineHero());
  Object.assign(hero.findBone('arm'), { y: 5, rotation: 7 });
  hero.setAnimation(0, 'attack', false);
  step(16);
  hero.clearTracks();
  step(16);
  expect([hero.findBone('arm').y, hero.findBone('arm').rotation]).toEqual(near([5, 45]));
  hero.setToSetupPose();
  expect([hero.findBone('arm').y, hero.findBone('arm').rotation]).toEqual([0, 0]);
});

test('3.7 and 3.8 write the same curve and skins differently', () => {
  const [older, newer] = [spineHero(), spineHero()];
  older.skins = { default: older.skins[0].attachments };
  older.animations.walk.bones.arm.translate[0] = { time: 0, curve: [0, 0.5, 0.5, 1] };
  newer.animations.walk.bones.arm.translate[0] = { curve: 0, c2: 0.5, c3: 0.5 };
  const heroes = [older, newer].map((json) => playSpine(json, '', 2));
  for (const hero of heroes) hero.setAnimation(0, 'walk', true);
  step(20);
  expect(heroes.map((hero) => hero.findBone('arm').worldX)).toEqual(near([108, 108]));
  expect(heroes[0].findSlot('hand').attachment.name).toBe('box');
});

test.each([
  ['normal', [0, -1, 2, 0]],
  ['onlyTranslation', [1, 0, 0, 1]],
  ['noRotationOrReflection', [1, 0, 0, 2]],
  ['noScale', [0, -1, 1, 0]],
])('a bone inherits in the mode %s', (transform, expected) => {
  const bones = [
    { name: 'root', rotation: 90, scaleX: 2 },
    { name: 'arm', parent: 'root', x: 3, transform },
  ];
  const { a, b, c, d, worldY } = playSpine({ bones }).findBone('arm');
  expect([a, b, c, d, worldY]).toEqual(near([...expected, 6]));
});

describe('constraints', () => {
  const leg = (x, y, scaleY = 1) => [
    { name: 'root' },
    { name: 'thigh', parent: 'root', length: 30, scaleY },
    { name: 'shin', parent: 'thigh', x: 30, length: 40 },
    { name: 'target', parent: 'root', x, y, rotation: 30 },
  ];

  test.each([
    [true, 1, -1],
    [false, 1, 1],
    [true, 0.5, -1],
  ])('two bones reach a target (%s, %s)', (bendPositive, scaleY, side) => {
    const player = playSpine({
      bones: leg(50, 0, scaleY),
      ik: [{ name: 'k', bones: ['thigh', 'shin'], target: 'target', bendPositive }],
    });
    expect(tipOf(player.findBone('shin'))).toEqual(near([50, 0]));
    expect(Math.sign(player.findBone('shin').worldY)).toBe(side);
  });

  test('one bone aims and stretches, and its child follows', () => {
    const player = playSpine({
      bones: leg(0, 90),
      ik: [{ name: 'k', bones: ['thigh'], target: 'target', stretch: true }],
    });
    expect(placeOf(player.findBone('shin'))).toEqual(near([0, 90]));
  });

  test.each([
    [false, false, 25],
    [false, true, 40],
    [true, false, 25],
    [true, true, 40],
  ])('a bone follows another (%s, %s)', (local, relative, x) => {
    const transform = [{ name: 't', bones: ['shin'], target: 'target', translateMix: 0.5, local, relative }];
    const shin = playSpine({ bones: leg(20, 8), transform }).findBone('shin');
    expect([...placeOf(shin), shin.worldRotationX]).toEqual(near([x, 4, 30]));
  });

  test('bones are strung along a path', () => {
    const line = {
      type: 'path',
      vertexCount: 6,
      vertices: [0, -40, 0, 0, 0, 40, 0, 80, 0, 120, 0, 160],
      lengths: [120, 240],
    };
    const player = playSpine({
      bones: leg(0, 0),
      slots: [{ name: 'rail', bone: 'root', attachment: 'line' }],
      skins: { default: { rail: { line } } },
      path: [{ name: 'p', bones: ['thigh', 'shin'], target: 'rail', position: 0.5 }],
    });
    expect([...placeOf(player.findBone('thigh')), ...tipOf(player.findBone('shin'))]).toEqual(near([0, 60, 0, 130]));
  });
});

describe('the parts to draw', () => {
  const dressed = () => {
    const json = spineHero();
    const triangle = { type: 'mesh', path: 'box', uvs: [0.5, 0, 1, 0, 1, 1], triangles: [0, 1, 2] };
    const vertices = [1, 0, 0, 0, 1, 1, 1, 0, 0, 1, 2, 0, 0, 4, 0.5, 1, 0, 4, 0.5];
    json.slots.unshift(
      { name: 'mask', bone: 'root', attachment: 'window' },
      { name: 'cape', bone: 'root', attachment: 'cloth', color: 'ff000080' },
    );
    Object.assign(json.skins[0].attachments, {
      mask: { window: { type: 'clipping', end: 'cape', vertexCount: 3, vertices: [0, 0, 9, 0, 0, 9] } },
      cape: { cloth: { ...triangle, vertices } },
    });
    json.skins.push({
      name: 'royal',
      attachments: { cape: { cloth: { type: 'linkedmesh', name: 'silk', path: 'box', parent: 'cloth' } } },
    });
    Object.assign(json.animations.walk, {
      deform: { default: { cape: { cloth: [{}, { time: 1, offset: 1, vertices: [8] }] } } },
      drawOrder: [{ time: 0.5, offsets: [{ slot: 'hand', offset: -2 }] }],
      slots: { hand: { attachment: [{ time: 0.75, name: null }] } },
    });
    return playSpine(json, ATLAS);
  };

  test('have their places, their corners on a turned and trimmed page, their colour and their clip', () => {
    const [cape, hand] = dressed().parts();
    expect(cape).toMatchObject({
      texture: 'page',
      vertices: near([0, 0, 10, 0, 5, 4]),
      color: near([1, 0, 0, 0.5]),
      clip: near([0, 0, 9, 0, 0, 9]),
    });
    expect(hand).toMatchObject({
      vertices: near([10, -8, 10, 8, 18, 8, 18, -8]),
      uvs: near([0.75, 0.25, 0.5, 0.25, 0.5, 0, 0.75, 0]),
      clip: undefined,
    });
  });

  test('follow skins, deforms, the draw order and attachment keys', () => {
    const player = dressed();
    player.setSkin('royal');
    player.setAnimation(0, 'walk', true);
    step(32);
    expect(player.getSkeleton().drawOrder.map(({ data }) => data.name)).toEqual(['hand', 'mask', 'cape']);
    expect([player.findSlot('cape').attachment.name, player.parts()[1].vertices[1]]).toEqual(['silk', 4]);
    step(16);
    expect(player.findSlot('hand').getAttachment()).toBeNull();
  });
});

describe('a binary skeleton', () => {
  const bytes = spineBinary();

  test('plays as its JSON would', () => {
    const hero = playSpine(writeFile('hero.bin', bytes));
    const heard = [];
    hero.setEventListener((_entry, { data, intValue, stringValue }) => heard.push(data.name, intValue, stringValue));
    expect(hero.setAnimation(0, 'attack', false).animationEnd).toBe(0.5);
    step(16);
    expect([hero.findBone('arm').rotation, hero.findSlot('hand').attachment.width, heard]).toEqual([
      45,
      16,
      ['hit', -3, 'hard'],
    ]);
  });

  test('that is cut short anywhere is refused by name', () => {
    for (let length = 1; length < bytes.length; length++) {
      expect(() => loadSpine(writeFile('cut.bin', bytes.slice(0, length)))).toThrow(
        /cut\.bin cannot be read: it is cut short/,
      );
    }
  });

  test('with any byte changed is read or refused by name', () => {
    for (let at = 0; at < bytes.length * 3; at++) {
      try {
        loadSpine(
          writeFile(
            'odd.bin',
            Object.assign([...bytes], { [at % bytes.length]: [0, 127, 255][Math.floor(at / bytes.length)] }),
          ),
        );
      } catch (error) {
        expect(error.message).toMatch(/odd\.bin cannot be read: it/);
      }
    }
  });
});

test('JSON that names what it lacks is refused, and a file may have a byte-order mark', () => {
  expect(() => loadSpine({ ...spineHero(), slots: [] })).toThrow('it names "hand", which is not among its slots');
  const marked = [0xef, 0xbb, 0xbf, ...[...JSON.stringify(spineHero())].map((letter) => letter.charCodeAt(0))];
  expect(playSpine(writeFile('hero.json', marked)).findAnimation('walk').getDuration()).toBe(1);
});

test.each([
  ['{"bones": [{"name": "a // b"},]}', 'JSON allows no trailing comma'],
  ['// Edited\r\n{"bones": []}', 'JSON allows no comments'],
  ['{"bones": [] /* none */}', 'JSON allows no comments'],
  [{ bones: new Array(4097).fill({ name: 'a' }) }, 'its list "bones" is longer than the limit of 4096'],
])('what cannot be read is refused with its cause, case %#', (source, cause) => {
  expect(() => loadSpine(source)).toThrow(cause);
});
