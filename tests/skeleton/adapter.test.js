// What Creator's adapters do to the native classes, and the data that a phone does not take.

const { heroData, spineBinary } = require('./samples.js');
const { loadSpine, near, playSpine, spineHero, step, writeFile } = require('./support.js');

const atlasWith = (image) => `a.png\nsize: 16,16\n${image}\n  xy: 0, 0\n  size: 16, 16\n`;

// The adapter makes a property of each getter that it can list, unless the class has one.
jsb.generateGetSet = (module) => Object.values(module).forEach(addProperties);
[spine, dragonBones].forEach(jsb.generateGetSet);

function addProperties({ prototype }) {
  for (const getter in prototype) {
    const name = getter.replace(/^get(.)/, (_, first) => first.toLowerCase());
    if (name === getter || Object.hasOwn(prototype, name)) continue;
    Object.defineProperty(prototype, name, {
      configurable: true,
      get() {
        return this[getter]();
      },
    });
  }
}

test('the adapter finds the getters, and spoils no field', () => {
  const factory = dragonBones.CCFactory.getInstance();
  factory.parseDragonBonesData(JSON.stringify({ armature: [{ ...heroData(), aabb: { width: 12 } }] }), 'key');
  expect(factory.getArmatureData('hero', 'key').aABB.width).toBe(12);

  const player = playSpine(spineHero(), atlasWith('box'));
  player.setAnimation(0, 'attack', false);
  step(16);
  expect(player.state.current.animation.name).toBe('attack');
  expect([player.findBone('arm').rotation, player.boundingBox.width]).toEqual(near([45, 16 * Math.SQRT2]));
  expect(Object.keys(spine.Bone.prototype)).toEqual(expect.arrayContaining(['getWorldX', 'setToSetupPose']));
});

test('bones and attachments have the members of the web', () => {
  const player = playSpine(spineHero(), atlasWith('box'));
  const arm = Object.assign(player.findBone('arm'), { rotation: 90 });
  const [corners, offset, size] = [[], {}, {}];
  player.findSlot('hand').attachment.computeWorldVertices(arm, corners, 0, 2);
  player.getSkeleton().getBounds(offset, size);
  expect([arm.arotation, ...Object.values(arm.localToWorld({ x: 5, y: 0 }))]).toEqual(near([90, 10, 5]));
  expect(Object.values(arm.worldToLocal({ x: 10, y: 5 }))).toEqual(near([5, 0]));
  expect([...corners.slice(0, 2), offset.x, size.y]).toEqual(near([18, -8, 2, 16]));
});

test.each(['3.8.75', '4.0.64', '4.2.43'])('the JSON of Spine %s is refused', (version) => {
  expect(() => loadSpine({ ...spineHero(), skeleton: { spine: version } })).toThrow(`it is of Spine ${version}, which`);
});

test('so are a binary file and an atlas of Spine 4, and DragonBones 6', () => {
  const newer = [...new Array(8).fill(200), 7, ...[...'4.2.43'].map((letter) => letter.charCodeAt(0))];
  expect(() => loadSpine(writeFile('a.skel', newer))).toThrow('it is of Spine 4.2.43');
  expect(() => loadSpine(spineHero(), 'a.png\nsize:16,16\nbox\nbounds:0,0,16,16')).toThrow('the format of Spine 4');
  expect(() => dragonBones.CCFactory.getInstance().parseDragonBonesData('{"version": "6.0"}')).toThrow(
    'DragonBones 6.0',
  );
});

test('an image that the atlas lacks is a fault where the setup pose or a key shows it', () => {
  const lacks = 'its atlas lacks the image "box"';
  expect(() => loadSpine(spineHero(), atlasWith('other'))).toThrow(lacks);
  expect(() => loadSpine(writeFile('b.skel', spineBinary()), atlasWith('other'))).toThrow(lacks);
  const json = spineHero();
  delete json.slots[0].attachment;
  expect(playSpine(json, atlasWith('other')).parts()).toEqual([]);
  json.animations.walk.slots = { hand: { attachment: [{ time: 0.5, name: 'box' }] } };
  expect(() => loadSpine(json, atlasWith('other'))).toThrow(lacks);
  expect(() => loadSpine(spineHero(), atlasWith('box').replace('a.png', 'b.png'))).toThrow('the page b.png');
});
