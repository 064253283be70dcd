// The native classes that the small game's engine does not use itself.

beforeAll(() => game.boot());

const closeTo = (numbers) => numbers.map((number) => expect.closeTo(number, 2));

describe('a camera with a perspective', () => {
  let camera;
  beforeAll(() => {
    const node = new cc.Node();
    node.setPosition(0, 0, 10);
    camera = cc.director.root.createCamera();
    camera.initialize({ node, projection: 1 });
    Object.assign(camera, { fov: Math.PI / 2, nearClip: 1, farClip: 101 });
    camera.update();
  });

  test('projects a point, and casts a ray back through it', () => {
    expect(camera.worldToScreen({}, { x: 10, y: 5, z: 0 })).toMatchObject({
      x: expect.closeTo(1000),
      y: expect.closeTo(540),
    });
    expect(camera.screenPointToRay(1000, 540)).toEqual(closeTo([0, 0, 10, 2 / 3, 1 / 3, -2 / 3]));
  });

  test('takes depth evenly from the near plane to the far one', () => {
    expect(Object.values(camera.screenToWorld({}, { x: 640, y: 720, z: 0.5 }))).toEqual(closeTo([0, 51, -41]));
  });

  test('sees a move only after the next frame', async () => {
    const seen = () => camera.worldToScreen({}, { x: 0, y: 0, z: 0 }).y;
    camera.attachToScene({});
    camera.node.setPosition(0, 5, 10);
    expect(seen()).toBeCloseTo(360);
    await game.step();
    expect(seen()).toBeCloseTo(180);
  });

  test('keeps to its viewport', () => {
    camera.setViewportInOrientedSpace({ x: 0.5, y: 0, width: 0.5, height: 1 });
    camera.update();
    expect(camera.worldToScreen({}, { x: 5, y: 0, z: 0 }).x).toBeCloseTo(960 + 180);
  });
});

test('a skew leans the axes of a node and its children, and leaves their scale', () => {
  const [node, child] = [new cc.Node(), new cc.Node()];
  [node.parent, child.parent] = [new cc.Node(), node];
  child.setPosition(0, 10, 0);
  new Float32Array(node._words.buffer, 20).set([45, 0]);
  const placeWith = (type) => {
    node._bytes[1] = type;
    node.invalidateChildren(8);
    return child.worldMatrix.slice(12, 14);
  };
  expect([0, 1, 2].map(placeWith)).toEqual(
    [
      [0, 10],
      [10, 10],
      [7.07, 7.07],
    ].map(closeTo),
  );
  expect(child.worldScale).toEqual(closeTo([1, 1, 1]));
});

test('a subclass in ES5 gets one call of `_ctor`, and no named fields', () => {
  function Clip(...args) {
    jsb.Texture2D.apply(this, args);
  }
  Clip.prototype = Object.create(jsb.Texture2D.prototype);
  Clip.prototype._ctor = jest.fn();
  const clip = Object.assign(new Clip(7), { _uuid: 'u', _native: '.png' });
  expect(Clip.prototype._ctor.mock.calls).toEqual([[7]]);
  expect(Object.keys(clip)).toEqual([]);
  expect(clip._nativeDep).toEqual({ __isNative__: true, uuid: 'u', ext: '.png' });
  clip.setMipmaps([{ width: 3, height: 5 }]);
  expect([clip.width, clip._height, clip instanceof jsb.CCObject]).toEqual([3, 5, true]);
});

test('a material has a pass for each of its effect, and an instance has its own properties', () => {
  const passes = [{ blendState: { targets: [{ blendSrc: 2 }] } }, {}];
  Object.assign(new jsb.EffectAsset(), { name: 'glow', techniques: [{ passes }] }).onLoaded();
  const parent = new jsb.Material();
  parent.initialize({ effectName: 'glow' });
  parent.setPropertyFloat32('power', 0.5);
  const instance = new jsb.MaterialInstance({ parent });
  instance.setPropertyFloat32('power', 2);
  expect(instance.getPasses().map((pass) => pass.blendState.targets[0].blendSrc)).toEqual([2, 1]);
  expect([parent._getProperty('power'), instance._getProperty('power'), instance._getProperty('none')]).toEqual([
    0.5,
    2,
    null,
  ]);
});

test("a mesh's vertices are read from between one another", () => {
  cc.gfx = { FormatInfos: [{ size: 4 }, { size: 8 }], getTypedArrayConstructor: () => Float32Array };
  const attributes = [
    { name: 'a', format: 0 },
    { name: 'b', format: 1 },
  ];
  const data = new Uint8Array([...new Uint8Array(new Float32Array([1, 2, 3, 4, 5, 6]).buffer), 1, 0, 0, 1]);
  const mesh = new jsb.Mesh();
  mesh.reset({
    data,
    struct: {
      vertexBundles: [{ attributes, view: { offset: 0, count: 2, stride: 12 } }],
      primitives: [{ vertexBundelIndices: [0], indexView: { offset: 24, count: 2, stride: 2 } }],
    },
  });
  expect([[...mesh.readAttribute(0, 'b')], [...mesh.readIndices(0)]]).toEqual([
    [2, 3, 5, 6],
    [1, 256],
  ]);
  expect([mesh.readAttribute(0, 'c'), mesh.renderingSubMeshes.length]).toEqual([null, 1]);
});

test("the device has an Android phone's compressed formats", () => {
  cc.gfx = { Format: { 70: 'ETC2_RGB8', 71: 'PVRTC_RGBA4', 72: 'ASTC_RGBA_4X4', 73: 'BC1' } };
  expect([35, 70, 71, 72, 73].map((format) => cc.director.root.device.getFormatFeatures(format))).toEqual([
    3, 2, 0, 2, 0,
  ]);
});

test('the device has what GLES 3 always has', () => {
  cc.gfx = { Feature: ['INSTANCED_ARRAYS', 'COMPUTE_SHADER'] };
  expect([0, 1].map((feature) => cc.director.root.device.hasFeature(feature))).toEqual([true, false]);
});

test('an image has its size, in ASTC and among mipmaps too, or is null', async () => {
  const astc = [0x13, 0xab, 0xa1, 0x5c, 4, 4, 1, 1, 2, 0, 7, 0, 0, 1, 0, 0, ...new Uint8Array(129 * 2 * 16)];
  const mipmaps = [...new TextEncoder().encode('CMIP'), 1, 0, 0, 0, 0x30, 0x10, 0, 0, ...astc];
  const load = (path) => new Promise((resolve) => jsb.loadImage(path, resolve));
  for (const bytes of [astc, mipmaps]) {
    const path = `${jsb.fileUtils.getWritablePath()}a.astc`;
    jsb.fileUtils.writeDataToFile(new Uint8Array(bytes), path);
    expect(await load(path)).toMatchObject({ width: 513, height: 7 });
  }
  expect(await load('https://cdn.test/a.png')).toBeNull();
});

test('bytes come as an ArrayBuffer, and a canvas gives its pixels when asked', () => {
  const bytes = jsb.fileUtils.getDataFromFile('src/import-map.json');
  expect(bytes).toBeInstanceOf(ArrayBuffer);
  expect(new TextDecoder().decode(bytes)).toBe(jsb.fileUtils.getStringFromFile('src/import-map.json'));

  const canvas = new jsb.CanvasRenderingContext2D(3, 2);
  const onPixels = jest.fn();
  canvas._setCanvasBufferUpdatedCallback(onPixels);
  canvas.fetchData();
  expect(onPixels.mock.calls[0][0]).toHaveLength(24);
  expect(canvas.measureText('1', { font: '100px Arial' }).width).toBeCloseTo(55.6);
});

test('the skeleton modules are absent, as they are from the engine', () => {
  expect([window.spine, window.dragonBones]).toEqual([undefined, undefined]);
});
