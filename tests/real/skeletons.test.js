// Our own small skeletons, played through the build's own components and adapter.

const { heroData } = require('../skeleton/samples.js');
const { near, spineHero } = require('../skeleton/support.js');
const { addNode, isCreator2, showStage } = require('./stage.js');

const ATLAS =
  '\na.png\nsize: 16,16\nformat: RGBA8888\nfilter: Linear,Linear\nrepeat: none\n' +
  'box\n  rotate: false\n  xy: 0, 0\n  size: 16, 16\n  orig: 16, 16\n  offset: 0, 0\n  index: -1\n';

let canvas;
let lastId = 0;

const isFrom = (version) => cc.ENGINE_VERSION.localeCompare(version, 'en', { numeric: true }) >= 0;
const moduleOf = (name) => (isCreator2() ? window[name] : cc[name]);
const hasSpine4 = () => cc.internal?.SPINE_VERSION === '4.2';

beforeAll(async () => {
  // A build that was published without its images shows no scene, but its engine runs.
  await game.boot().catch(() => {});
  await game.step(30);
  canvas = await showStage();
});
afterEach(() => canvas.getChildByName('Hero')?.destroy());

function redTexture() {
  const texture = new cc.Texture2D();
  if (isCreator2()) {
    const page = Object.assign(window.document.createElement('canvas'), { width: 16, height: 16 });
    Object.assign(page.getContext('2d'), { fillStyle: '#ff0000' }).fillRect(0, 0, 16, 16);
    texture.initWithElement(page);
  } else {
    const pixels = new Uint8Array(16 * 16 * 4).map((_, at) => (at % 4 === 0 || at % 4 === 3 ? 255 : 0));
    const format = cc.Texture2D.PixelFormat.RGBA8888;
    texture.image = new cc.ImageAsset({ _data: pixels, _compressed: false, width: 16, height: 16, format });
  }
  // The adapter takes two atlases with one address for the same.
  Object.defineProperty(texture.image ?? texture, 'url', { value: `page${++lastId}` });
  return texture;
}

/** The hero in the format of the build's own Spine. */
function spineJson() {
  const json = spineHero();
  const { walk, attack } = json.animations;
  if (hasSpine4()) {
    json.skeleton.spine = '4.2.43';
    attack.bones.arm.rotate[1] = { time: 0.5, value: 90 };
  } else if (!isFrom('2.3')) {
    json.skeleton.spine = '3.6.53';
    json.skins = { default: json.skins[0].attachments };
    for (const keys of [walk.bones.arm.translate, walk.events, attack.bones.arm.rotate])
      Object.assign(keys[0], { time: 0, angle: 0 });
  }
  return json;
}

function addSpine(cacheMode) {
  const json = spineJson();
  const { Skeleton, SkeletonData } = moduleOf('sp');
  const data = Object.assign(new SkeletonData(), { _uuid: `hero${++lastId}` });
  Object.assign(data, { skeletonJson: json, atlasText: ATLAS, textures: [redTexture()], textureNames: ['a.png'] });
  if (!isFrom('2.2')) {
    // These adapters read the asset's file.
    const path = `${jsb.fileUtils.getWritablePath()}${data._uuid}.json`;
    jsb.fileUtils.writeStringToFile(JSON.stringify(json), path);
    Object.defineProperty(data, 'nativeUrl', { value: path });
  }
  // As in a prefab, it has its data before it wakes.
  const skeleton = addNode(null, 'Hero', [100, 50, 0, 0]).addComponent(Skeleton);
  skeleton.skeletonData = data;
  skeleton.node.parent = canvas;
  if (cacheMode) skeleton.setAnimationCacheMode(cacheMode);
  expect(Boolean(skeleton.isAnimationCached?.())).toBe(Boolean(cacheMode));
  return skeleton;
}

function addDragonBones(cacheMode) {
  const { ArmatureDisplay, DragonBonesAsset, DragonBonesAtlasAsset } = moduleOf('dragonBones');
  const name = `hero${++lastId}`;
  const armature = [{ ...heroData(), type: 'Armature', frameRate: 16, aabb: { x: 0, y: 0, width: 12, height: 34 } }];
  // The script runtime of Creator 2.0 throws at a sound.
  delete armature[0].animation[1].frame[1].sound;
  const SubTexture = [{ name: 'box', x: 0, y: 0, width: 16, height: 16 }];
  const display = addNode(canvas, 'Hero', [100, 50, 0, 0]).addComponent(ArmatureDisplay);
  if (cacheMode) display.setAnimationCacheMode(cacheMode);
  display.dragonAsset = Object.assign(new DragonBonesAsset(), {
    _uuid: name,
    dragonBonesJson: JSON.stringify({ name, version: '5.5', frameRate: 16, armature }),
  });
  display.dragonAtlasAsset = Object.assign(new DragonBonesAtlasAsset(), {
    _uuid: `${name}-atlas`,
    atlasJson: JSON.stringify({ name, imagePath: 'a.png', width: 16, height: 16, SubTexture }),
    texture: redTexture(),
  });
  return Object.assign(display, { armatureName: 'hero' });
}

/** Hangs a node on the hero's arm, in the way of its engine. It gives that node's place beside the hero. */
function hangOnArm(component, Socket) {
  const hero = component.node;
  const holder = isCreator2()
    ? component.attachUtil.generateAttachedNodes('arm')[0]
    : addNode(hero, 'Socket', [0, 0, 0, 0]);
  if (!isCreator2()) component.sockets = [new Socket('root/arm', holder)];
  const sword = addNode(holder, 'Sword', [5, 2, 0, 0]);
  const placeOf = (node) => (isCreator2() ? node.convertToWorldSpaceAR(cc.v2()) : node.worldPosition);
  return () => [placeOf(sword).x - placeOf(hero).x, placeOf(sword).y - placeOf(hero).y];
}

/** The picture changes as the arm moves. */
async function expectToBeDrawn(play) {
  await game.step(2);
  const atRest = await game.screenshot();
  play();
  await game.step(20);
  expect(await game.screenshot()).not.toEqual(atRest);
}

describe('Spine', () => {
  test('gives its events, and ends in its last pose', async () => {
    const skeleton = addSpine();
    const heard = [];
    skeleton.setEventListener((_entry, event) => heard.push(`${event.data.name} ${event.stringValue}`));
    skeleton.setCompleteListener((entry) => heard.push(`complete ${entry.animation.name}`));
    skeleton.setAnimation(0, 'attack', false);
    await game.step(20);
    expect(heard).toEqual(['hit hard']);
    await game.step(20);
    expect(heard).toEqual(['hit hard', 'hit soft', 'complete attack']);
    const arm = skeleton.findBone('arm');
    expect([arm.rotation, arm.worldX, arm.getWorldRotationX()]).toEqual(near([90, 10, 90]));
    expect(skeleton.findSlot('hand').getAttachment().name).toBe('box');
  });

  test('queues, mixes, and changes its attachments', async () => {
    const skeleton = addSpine();
    const started = [];
    skeleton.setStartListener((entry) => started.push(entry.animation.name));
    skeleton.setMix('attack', 'walk', 0.25);
    skeleton.setAnimation(0, 'attack', false);
    skeleton.addAnimation(0, 'walk', true, 0);
    await game.step(20);
    expect([started, skeleton.getCurrent(0).mixDuration]).toEqual([['attack', 'walk'], 0.25]);
    skeleton.setAttachment('hand', null);
    expect(skeleton.findSlot('hand').getAttachment()).toBeNull();
    skeleton.setSkin('default');
    skeleton.setSlotsToSetupPose();
    expect(skeleton.findSlot('hand').getAttachment().name).toBe('box');
  });

  test('is drawn', () => {
    const skeleton = addSpine();
    return expectToBeDrawn(() => skeleton.setAnimation(0, 'walk', true));
  });

  test.each([0, 1])('carries a node on a bone, in cache mode %i', async (mode) => {
    if (!isFrom('2.3')) return expect(addSpine().attachUtil).toBeUndefined();
    const skeleton = addSpine(mode);
    const placeOfSword = hangOnArm(skeleton, moduleOf('sp').SpineSocket);
    skeleton.setAnimation(0, 'attack', false);
    await game.step(40);
    expect(placeOfSword()).toEqual(near([8, 5]));
  });
});

describe('DragonBones', () => {
  test('gives its events, and ends in its last pose', async () => {
    const display = addDragonBones();
    const heard = [];
    for (const type of ['frameEvent', 'complete'])
      display.addEventListener(type, (event) => heard.push(`${type} ${event.name || event.animationState.name}`));
    display.playAnimation('attack', 1);
    await game.step(20);
    expect(heard).toEqual(['frameEvent hit']);
    await game.step(20);
    expect(heard).toEqual(['frameEvent hit', 'frameEvent done', 'complete attack']);
    const armature = display.armature();
    const { x, y } = armature.getBone('arm').global;
    expect([armature.name, armature.getSlot('hand').name, x, y]).toEqual(['hero', 'hand', ...near([10, 0])]);
    expect(armature.getSlot('hand').childArmature).toBeNull();
  });

  test('is drawn', () => {
    const display = addDragonBones();
    return expectToBeDrawn(() => display.playAnimation('walk', 0));
  });

  test.each([0, 1])('carries a node on a bone, in cache mode %i', async (mode) => {
    if (!isFrom('2.3')) return expect(addDragonBones().attachUtil).toBeUndefined();
    const display = addDragonBones(mode);
    const placeOfSword = hangOnArm(display, moduleOf('dragonBones').DragonBoneSocket);
    display.playAnimation('attack', 1);
    await game.step(40);
    expect(placeOfSword()).toEqual(near([12, -5]));
  });
});
