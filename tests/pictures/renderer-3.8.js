// Gives the small Creator 3 game sprites, which talk to the native side as those of 3.8 do. `draw(cc)` adds a red band within a
// mask, a half-transparent green one, and a 3D model.
window.draw = function draw({ Node, director, js }) {
  const { n2d } = window;
  const canvas = director.getScene().children[0];
  const [camera] = director.root.mainWindow.cameras;
  const floats = new Float32Array(20);
  Node._setTempFloatArray(floats.buffer);
  const matrixOf = (receiver, method) => (receiver[method](), { m: [...floats] });
  Object.assign(camera, { matViewProj: matrixOf(camera, 'getMatViewProj'), clearFlag: 1, clearColor: { r: 0, g: 0, b: 255, a: 255 } });

  function addTo(node, name, properties) {
    if (!js.getClassByName(name)) js.setClassName(name, class {});
    node._components.push(Object.assign(new (js.getClassByName(name))(), { enabled: true, wake() {} }, properties));
  }

  /** A band of the screen, which runs from -320 to 320 on the canvas. */
  function band(parent, left, right, color) {
    const node = new Node('Band');
    node.parent = parent;
    Object.defineProperty(node, 'worldMatrix', { value: matrixOf(node, '_getWorldMatrix') });
    const texture = new jsb.Texture2D();
    texture.reset({ width: 1, height: 1 });
    texture.uploadData(new Uint8Array(color).buffer);
    const pass = { program: 'for2d/builtin-sprite|vs|fs', defines: {}, blendState: { targets: [{ blend: true, blendSrc: 2, blendDst: 4 }] } };
    const entity = new n2d.RenderEntity();
    const info = Object.assign(entity.getStaticRenderDrawInfo(entity.staticDrawInfoSize++), {
      material: { passes: [pass], _propsInternal: [] },
      texture: texture.getGFXTexture(),
      sampler: texture.getGFXSampler(),
      vDataBuffer: new ArrayBuffer(0),
      vbBuffer: new Float32Array(36),
      ibBuffer: new Uint16Array([8, 9, 10, 9, 11, 10]),
    });
    new Uint32Array(info.getAttrSharedBufferForJS()).set([9 << 24, 0, 8, 0, 4, 6]);
    info.setRender2dBufferToNative([0, 1, 2, 3].flatMap((at) => [at % 2 ? right : left, at < 2 ? -180 : 180, 0, 0, 0, 0, 0, 0, 0]));
    node._uiProps.uiComp = { node, enabled: true, color: { r: 255, g: 255, b: 255, a: 255 }, _renderEntity: { nativeObj: entity } };
    return node;
  }

  addTo(canvas, 'cc.RenderRoot2D');
  const mask = band(canvas, -160, 0, [255, 255, 255, 255]);
  addTo(mask, 'cc.Mask', { _sprite: mask._uiProps.uiComp });
  band(mask, -320, 320, [255, 0, 0, 255]);
  addTo(band(canvas, 160, 320, [0, 255, 0, 255]), 'cc.UIOpacity', { opacity: 51 });
  const corner = { x: 1, y: 1, z: 1 };
  const subModels = [{ subMesh: {}, passes: [{ blendState: { targets: [{}] } }] }];
  camera.scene.models.push({ enabled: true, node: mask, subModels, modelBounds: { center: corner, halfExtents: corner } });
};

// `drawInSpace(cc)` gives the game a camera in perspective under a sky, whose face ahead is green. It returns `addWall`, which
// covers the left half of the view with a lit, yellow texture.
window.drawInSpace = function drawInSpace(cc) {
  const [VEC3, FLOAT, SAMPLER, VEC4] = [0, 6, 28, 16];
  const scene = cc.director.getScene();
  const [camera] = cc.director.root.mainWindow.cameras;
  const placed = (z) => ({ m: [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, z, 1] });
  const lens = { m: [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, -1, -1, 0, 0, -2, 0], m00: 1, m05: 1 };
  Object.assign(cc, { Vec4: Object, gfx: { FormatInfos: { [VEC3]: { size: 12, count: 3, type: FLOAT } } } });
  Object.assign(camera, { matViewProj: lens, matProj: lens, clearColor: { r: 0, g: 0, b: 0, a: 255 }, clearFlag: 14, projectionType: 1 });
  Object.defineProperty(camera.node, 'worldRotation', { value: { x: 0, y: 0, z: 0, w: 1 } });

  function imageOf(color) {
    const image = Object.assign(new jsb.ImageAsset(), { width: 1, height: 1 });
    return (image.setData(new Uint8Array(color)), image);
  }
  const envmap = new jsb.TextureCube();
  const faces = ['right', 'left', 'top', 'bottom', 'front'].map((face) => [face, imageOf([0, 0, 0, 255])]);
  envmap.setMipmaps([{ ...Object.fromEntries(faces), back: imageOf([0, 255, 0, 255]) }]);
  const grey = { x: 0.16, y: 0.16, z: 0.16 };
  const ambient = { _skyColorLDR: grey, _groundAlbedoLDR: grey, _skyIllumLDR: 1 };
  scene.globals = { ambient, skybox: { enabled: true, useHDR: false, envmap } };

  const shader = {
    name: 'builtin-standard',
    blocks: [{ binding: 0, members: [{ name: 'mainColor', type: VEC4, count: 1 }] }],
    samplerTextures: [{ name: 'mainTexture', type: SAMPLER, binding: 1, count: 1, defines: ['USE_ALBEDO_MAP'] }],
  };
  const passes = [{ program: shader.name, properties: { mainColor: { linear: true } } }];
  const effectAsset = Object.assign(new jsb.EffectAsset(), { shaders: [shader], techniques: [{ passes }] });
  effectAsset.onLoaded();
  const texture = new jsb.Texture2D();
  texture.setMipmaps([imageOf([255, 255, 0, 255])]);

  return function addWall(z, color) {
    const material = new jsb.Material();
    material.initialize({ effectAsset, defines: { USE_ALBEDO_MAP: true } });
    material.setPropertyColor('mainColor', color);
    material.setPropertyTextureBase('mainTexture', texture);
    const mesh = new jsb.Mesh();
    const attributes = ['a_position', 'a_normal'].map((name) => ({ name, format: VEC3 }));
    mesh.assign(
      {
        vertexBundles: [{ attributes, view: { offset: 0, count: 3, stride: 24 } }],
        primitives: [{ vertexBundelIndices: [0] }],
      },
      new Uint8Array(new Float32Array([0, -99, 0, 0, 0, 1, 0, 99, 0, 0, 0, 1, -99, 0, 0, 0, 0, 1]).buffer),
    );
    const node = { activeInHierarchy: true, layer: 0, worldMatrix: placed(z) };
    const subModels = [{ subMesh: mesh.renderingSubMeshes[0], passes: material.getPasses() }];
    camera.scene.models.push({ enabled: true, node, subModels });
  };
};
