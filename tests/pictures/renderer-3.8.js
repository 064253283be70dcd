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
  camera.scene.models.push({ enabled: true, node: mask, modelBounds: { center: corner, halfExtents: corner } });
};
