// Gives the small Creator 3 game a batcher in the shape of 3.4's. `draw(cc)` makes it show a red band within a mask, and a green
// one with a custom shader.
window.draw = function draw({ director }) {
  const device = gfx.Device.getInstance();
  window.n2d = undefined;
  window.cc.gfx = { FormatInfos: { position: { size: 8, count: 2 } } };

  function buffer(content) {
    const made = device.createBuffer({});
    made.update(content);
    return made;
  }

  /** A band of the screen, which runs from -1 to 1. */
  function batch(left, right, color, program, depthStencilState = {}) {
    const texture = device.createTexture({ width: 1, height: 1 });
    device.copyBuffersToTexture([new Uint8Array(color)], texture, [{ texOffset: { x: 0, y: 0 }, texExtent: { width: 1, height: 1 } }]);
    const inputAssembler = device.createInputAssembler({
      attributes: [{ name: 'a_position', format: 'position' }],
      vertexBuffers: [buffer(new Float32Array([left, -1, right, -1, left, 1, right, 1]))],
      indexBuffer: buffer(new Uint16Array([0, 1, 2, 1, 3, 2])),
    });
    const pass = { program, depthStencilState, defines: {}, shaderInfo: { blocks: [] }, blendState: { targets: [{}] } };
    return { visFlags: 1, texture, inputAssembler: Object.assign(inputAssembler, { indexCount: 6 }), passes: [pass] };
  }

  const bits = { stencilTestFront: true, stencilRefFront: 1, stencilReadMaskFront: 1, stencilWriteMaskFront: 1 };
  const array = [
    batch(-0.5, 0, [0, 0, 0, 255], 'sprite|vs|fs', { ...bits, stencilFuncFront: 0, stencilFailOpFront: 2 }),
    batch(-1, 1, [255, 0, 0, 255], 'sprite|vs|fs', { ...bits, stencilFuncFront: 2 }),
    batch(0.5, 1, [0, 255, 0, 255], '../glow|vs|fs'),
  ];
  const _batches = { array, length: 0 };
  director.root.batcher2D = { _batches, reset: () => (_batches.length = 0), update: () => (_batches.length = 3), uploadBuffers() {} };
  const matViewProj = { m: [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1] };
  Object.assign(director.root.mainWindow.cameras[0], { matViewProj, clearFlag: 1, clearColor: { x: 0, y: 0, z: 1, w: 1 } });
};
