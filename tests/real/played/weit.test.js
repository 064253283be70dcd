// The native assets and scene of Creator 3.6 and later, through a build that has the whole engine.

const { openStage } = require('../stage.js');

let canvas;
beforeAll(async () => {
  canvas = await openStage();
});

const triangle = (x = 0) => ({ positions: [x, 0, 0, x + 1, 0, 0, x, 1, 0], indices: [0, 1, 2] });
const partsOf = ({ x, y, z }) => [x, y, z].map((part) => Math.round(100 * part) / 100 + 0);

function unlit() {
  const material = new cc.Material();
  material.initialize({ effectName: 'builtin-unlit' });
  return material;
}

test('a uniform starts at its default, and a part of it has its own handle', () => {
  const material = unlit();
  const [pass] = material.passes;
  const read = () => pass.getUniform(pass.getHandle('colorScaleAndCutoff'), new cc.Vec4());
  expect(read()).toEqual(new cc.Vec4(1, 1, 1, 0.5));
  material.setProperty('colorScale', new cc.Vec3(2, 3, 4));
  material.setProperty('alphaThreshold', 1);
  material.setProperty('misspelt', 1);
  expect(read()).toEqual(new cc.Vec4(2, 3, 4, 1));
  expect([material.getProperty('misspelt'), pass.getHandle('misspelt')]).toEqual([null, 0]);
});

test.failing('a value of the wrong type fails', () => unlit().setProperty('mainColor', new cc.Vec3()));

test('meshes are merged, and a dynamic one is updated', () => {
  const { createMesh, createDynamicMesh } = cc.utils.MeshUtils;
  const mesh = new cc.Mesh();
  mesh.merge(createMesh(triangle()));
  mesh.merge(createMesh(triangle()), cc.Mat4.fromTranslation(new cc.Mat4(), new cc.Vec3(5, 0, 0)), true);
  expect([...mesh.readAttribute(0, 'a_position')]).toEqual([...triangle().positions, ...triangle(5).positions]);
  expect([[...mesh.readIndices(0)], partsOf(mesh.struct.maxPosition)]).toEqual([
    [0, 1, 2, 3, 4, 5],
    [6, 1, 0],
  ]);

  const floats = (x) => ({ positions: new Float32Array(triangle(x).positions) });
  const dynamic = createDynamicMesh(0, floats(0), undefined, {
    maxSubMeshes: 2,
    maxSubMeshVertices: 3,
    maxSubMeshIndices: 3,
  });
  dynamic.updateSubMesh(1, floats(7));
  expect([0, 1].map((primitive) => dynamic.readAttribute(primitive, 'a_position')[0])).toEqual([0, 7]);
});

test("a skinned model's bounds follow its joints", async () => {
  const { Attribute, Format } = cc.gfx;
  const customAttributes = [
    { attr: new Attribute('a_joints', Format.RGBA32F), values: new Array(12).fill(0) },
    { attr: new Attribute('a_weights', Format.RGBA32F), values: [1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0] },
  ];
  const [root, joint] = [new cc.Node('Root'), new cc.Node('Arm')];
  [root.parent, joint.parent] = [canvas.scene, root];
  const renderer = Object.assign(root.addComponent(cc.SkinnedMeshRenderer), {
    mesh: cc.utils.MeshUtils.createMesh({ ...triangle(), customAttributes }),
    skeleton: Object.assign(new cc.Skeleton(), { joints: ['Arm'], bindposes: [new cc.Mat4()] }),
    skinningRoot: root,
  });
  joint.setPosition(10, 0, 0);
  await game.step();
  expect(partsOf(renderer.model.worldBounds.center)).toEqual([10.5, 0.5, 0]);
});

test('a camera sees a move after the next frame', async () => {
  const { cameraComponent: camera } = canvas.getComponent(cc.Canvas);
  const seen = () => camera.worldToScreen(new cc.Vec3()).x;
  const before = seen();
  camera.node.translate(new cc.Vec3(100, 0, 0));
  expect(seen()).toBe(before);
  await game.step();
  expect(seen()).toBeLessThan(before);
  expect([camera.camera.exposure * 38400, camera.camera.cameraUsage]).toEqual([expect.closeTo(1), 100]);
});
