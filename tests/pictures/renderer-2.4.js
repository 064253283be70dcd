// Gives the small game a renderer, which talks to the native side as Creator 2.4's adapter does. Its world is 640 by 360.
(function () {
  'use strict';

  const { renderer, gfx } = window;
  const [FLOAT, BYTE, SRC_ALPHA, ONE_MINUS_SRC_ALPHA] = [0x1406, 0x1401, 0x302, 0x303];
  const format = new gfx.VertexFormatNative([
    { name: 'a_position', offset: 0, num: 2, type: FLOAT, stride: 20 },
    { name: 'a_uv0', offset: 8, num: 2, type: FLOAT, stride: 20 },
    { name: 'a_color', offset: 16, num: 4, type: BYTE, stride: 20 },
  ]);
  const placed = (x, y, z) => ({ m: [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, x, y, z, 1] });

  Object.assign(cc.Node.prototype, {
    _opacity: 255,
    _cullingMask: 1,
    _renderFlag: 1,
    _localZOrder: 0,
    color: { r: 255, g: 255, b: 255, a: 255 },
    getWorldMatrix() {
      const { x, y } = this.convertToWorldSpaceAR(cc.v2());
      return placed(x, y, 0);
    },
  });
  for (const name of ['active', 'children']) {
    Object.defineProperty(cc.Node.prototype, `_${name}`, {
      get() {
        return this[name];
      },
    });
  }

  function makeTexture(pixels, width, height) {
    const texture = new gfx.Texture2D();
    texture.init(null, { images: pixels ? [pixels] : [], width, height });
    return texture;
  }

  /** Makes the node show a texture, or with none its colour, over its whole box. */
  function show(
    node,
    texture,
    { shader = 'builtin-2d-sprite', color = 0xffffffff, Assembler = renderer.SimpleSprite2D } = {},
  ) {
    const vertices = new Float32Array([0, 0, 0, 1, 0, 0, 0, 1, 1, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0]);
    for (const at of [4, 9, 14, 19]) new Uint32Array(vertices.buffer)[at] = color;
    const list = new renderer.RenderDataList();
    list.updateMesh(0, vertices, new Uint16Array([0, 1, 2, 1, 3, 2]));
    const pass = {
      _blend: true,
      _blendSrc: SRC_ALPHA,
      _blendDst: ONE_MINUS_SRC_ALPHA,
      _defines: { USE_TEXTURE: Boolean(texture) },
      _properties: { texture: { value: texture } },
    };
    const effect = { _name: shader, passes: [pass] };
    const assembler = Object.assign(new Assembler(), { _effect: [effect] });
    assembler.setVertexFormat(format);
    assembler.setRenderDataList(list);
    assembler.setLocalData(new Float32Array([-node.width / 2, -node.height / 2, node.width / 2, node.height / 2]));
    assembler.updateEffect(0);
    return (node._renderComponent = { node, enabled: true, _assembler: assembler, _materials: [{ effect }] });
  }

  /** Each lasts until its node gets another, or its scene is left. */
  const ownTextures = new Map();
  function showOwn(node, texture) {
    ownTextures.get(node)?.destroy();
    ownTextures.set(node, texture);
    return show(node, texture);
  }
  const { runSceneImmediate } = cc.director;
  cc.director.runSceneImmediate = (next) => {
    for (const texture of ownTextures.values()) texture.destroy();
    ownTextures.clear();
    runSceneImmediate.call(cc.director, next);
  };

  const context = new window.CanvasRenderingContext2D(1, 1);
  let canvasPixels;
  context._setCanvasBufferUpdatedCallback((pixels) => (canvasPixels = pixels));

  /** All labels share one canvas, as the engine's pool makes them. */
  function refreshLabel(label) {
    if (label.shown === label.string) return;
    Object.assign(context, { font: '20px Arial', fillStyle: 'rgba(255, 255, 255, 1)', textAlign: 'center' });
    const { width } = Object.assign(label.node, {
      width: Math.ceil(context.measureText(label.string).width),
      height: 26,
    });
    Object.assign(context, { _width: width, _height: 26 }).clearRect(0, 0, width, 26);
    context.fillText((label.shown = label.string), width / 2, 20);
    showOwn(label.node, makeTexture(canvasPixels, width, 26));
  }

  cc.Sprite.prototype.onLoad = function () {
    jsb.loadImage(this.image, ({ data, width, height }) =>
      showOwn(Object.assign(this.node, { width: 48, height: 48 }), makeTexture(data, width, height)),
    );
  };
  const listenForTaps = cc.Button.prototype.onLoad;
  cc.Button.prototype.onLoad = function () {
    listenForTaps.call(this);
    show(this.node, undefined, { color: 0xff40a000 });
  };

  const scene = new renderer.Scene();
  function addCamera({ depth = 0, cullingMask = 1, color, target } = {}) {
    const camera = new renderer.Camera();
    const settings = {
      Type: 1,
      OrthoHeight: 180,
      Near: 1,
      Far: 100,
      Priority: depth,
      CullingMask: cullingMask,
      ClearFlags: color ? 1 : 0,
    };
    for (const [name, value] of Object.entries(settings)) camera[`set${name}`](value);
    camera.setNode({ getWorldRT: () => placed(320, 180, 10) });
    camera.setColor(...(color ?? []));
    if (target) camera.setFrameBuffer(new gfx.FrameBuffer());
    camera.getFrameBuffer()?.init(null, 0, 0, { colors: [target] });
    scene.addCamera(camera);
    return camera;
  }
  addCamera({ color: [0, 0, 0.4, 1] });

  const flow = new renderer.RenderFlow();
  function render(root, seconds, camera) {
    root?.getComponentsInChildren(cc.Label).forEach(refreshLabel);
    flow.render({ _owner: root }, seconds, camera);
  }
  const { mainLoop } = cc.director;
  cc.director.mainLoop = () => (mainLoop.call(cc.director), render(cc.director.getScene(), 1 / 60));
  Object.assign(cc, { mat4: () => ({}), RenderFlow: { _nativeFlow: flow, FLAG_RENDER: 1, render } });
  cc.Camera.cameras = [];

  /** Adds a node with a box of that size. */
  function add(parent, name, x, y, size) {
    const node = Object.assign(new cc.Node(name), { x, y, width: size, height: size });
    parent.addChild(node);
    return node;
  }
  window.art = { add, addCamera, makeTexture, scene, show };
})();
