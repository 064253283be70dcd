// 3D models in pictures and costs, through the build's own engine. Each wall fills the camera's view. A row of
// builds.json chooses among these tests with its `models`.

const { isCreator2, openStage } = require('./stage.js');

const [RED, GREEN, BLUE] = [
  [255, 0, 0, 255],
  [0, 255, 0, 255],
  [0, 0, 255, 255],
];
const CORNERS = [-9, -9, 0, 9, -9, 0, -9, 9, 0, 9, 9, 0];
const INDICES = [0, 1, 2, 1, 3, 2];

let scene, camera, screens;

function addNode(name, z = 0, parent = scene) {
  const node = Object.assign(new cc.Node(name), isCreator2() && { is3DNode: true }, { parent });
  node.setPosition(0, 0, z);
  return node;
}

async function screen() {
  await game.step(2);
  return String(await game.screenshot());
}

/** The one colour that fills the screen, if any does. */
const shown = async () => screens.get(await screen());

beforeEach(async () => {
  scene = (await openStage()).parent;
  scene.children[0].active = false;
  camera = addNode('Eye').addComponent(cc.Camera);
  const lens = isCreator2() ? { alignWithScreen: false, ortho: false, nearClip: 1 } : { visibility: -1 };
  Object.assign(camera, lens, { clearFlags: 7, fov: 45 });
  camera.node.setPosition(0, 0, 0);
  cc.debug?.setDisplayStats?.(false);
  screens = new Map();
  for (const color of [RED, GREEN, BLUE]) {
    camera[isCreator2() ? 'backgroundColor' : 'clearColor'] = new cc.Color(...color);
    screens.set(await screen(), color);
  }
});

function wallMesh() {
  const [joints, weights] = [new Array(16).fill(0), Array.from({ length: 16 }, (_, at) => Number(at % 4 === 0))];
  if (!isCreator2()) {
    const customAttributes = Object.entries({ a_joints: joints, a_weights: weights }).map(([name, values]) => ({
      attr: new cc.gfx.Attribute(name, cc.gfx.Format.RGBA32F),
      values,
    }));
    const geometry = { positions: CORNERS, indices: INDICES, customAttributes };
    return (cc.utils.MeshUtils ?? cc.utils).createMesh(geometry);
  }
  const columns = Object.entries({ a_position: CORNERS, a_joints: joints, a_weights: weights });
  const type = cc.gfx.ATTR_TYPE_FLOAT32;
  const mesh = new cc.Mesh();
  mesh.init(new cc.gfx.VertexFormat(columns.map(([name, { length }]) => ({ name, type, num: length / 4 }))), 4, true);
  for (const [name, values] of columns) mesh.setVertices(name, values);
  mesh.setIndices(INDICES);
  return mesh;
}

function unlit(color, texture) {
  const material = new cc.Material();
  if (isCreator2()) {
    material.effectAsset = cc.Material.getBuiltinMaterial('unlit').effectAsset;
    material.define('USE_DIFFUSE_TEXTURE', Boolean(texture));
  } else {
    const effectName = cc.EffectAsset.get('builtin-unlit') ? 'builtin-unlit' : 'unlit';
    material.initialize({ effectName, defines: { USE_TEXTURE: Boolean(texture) } });
  }
  material.setProperty(isCreator2() ? 'diffuseColor' : 'mainColor', new cc.Color(...color));
  if (texture) material.setProperty(isCreator2() ? 'diffuseTexture' : 'mainTexture', texture);
  return material;
}

function addWall(z, material, Type = cc.MeshRenderer) {
  const wall = addNode('Wall', z).addComponent(Type);
  wall.mesh = wallMesh();
  if (isCreator2()) wall.setMaterial(0, material);
  else wall.material = material;
  return wall;
}

test('the nearer of two models hides the other, and both are counted', async () => {
  const [first] = [addWall(-3, unlit(RED)), addWall(-4, unlit(GREEN))];
  expect(await shown()).toBe(RED);
  expect(game.stats()).toMatchObject({ drawCalls: 2, triangles: 4 });
  first.node.setPosition(0, 0, -5);
  expect(await shown()).toBe(GREEN);
});

test("a model's texture is multiplied by its colour", async () => {
  const [texture, yellow] = [new cc.Texture2D(), new Uint8Array([255, 255, 0, 255])];
  const format = cc.Texture2D.PixelFormat.RGBA8888;
  if (isCreator2()) texture.initWithData(yellow, format, 1, 1);
  else (texture.reset({ width: 1, height: 1, format }), texture.uploadData(yellow));
  addWall(-3, unlit([0, 255, 255, 255], texture));
  expect(await shown()).toBe(GREEN);
});

test('a skinned model follows its joint', async () => {
  const root = addNode('Root');
  const joint = addNode('Arm', -3, root);
  const wall = addWall(3, unlit(RED), cc.SkinnedMeshRenderer);
  const bones = isCreator2()
    ? { _jointPaths: ['Arm'], _bindposes: [cc.mat4()], _model: { _initNodes() {} }, loaded: true }
    : { joints: ['Arm'], bindposes: [new cc.Mat4()] };
  wall.node.parent = root;
  wall.skeleton = Object.assign(new cc.Skeleton(), bones);
  wall[isCreator2() ? 'rootBone' : 'skinningRoot'] = root;
  if (isCreator2()) wall.markForRender(true);
  expect(await shown()).toBe(RED);
  joint.setPosition(0, 0, 3);
  expect(await shown()).toBe(BLUE);
});

test('the back of a wall is hidden', async () => {
  addWall(-3, unlit(RED)).node.setRotationFromEuler(0, 180, 0);
  expect(await shown()).toBe(BLUE);
});

test('a group shows one level of detail', async () => {
  const group = addNode('Group', -3).addComponent(cc.LODGroup);
  [RED, GREEN].forEach((color, level) => group.getLOD(level).insertRenderer(0, addWall(-3, unlit(color))));
  group.localBoundaryCenter = new cc.Vec3();
  for (const [size, color, drawCalls] of [
    [1, RED, 1],
    [0.5, GREEN, 1],
    [0.01, BLUE, 0],
  ]) {
    group.objectSize = size;
    expect([await shown(), game.stats().drawCalls]).toEqual([color, drawCalls]);
  }
});
