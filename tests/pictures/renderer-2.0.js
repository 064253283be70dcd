// Gives the small game a renderer in the shape of Creator 2.0's: batches in script, over WebGL. It draws a red square
// through a mask, and a texture.
(function () {
  'use strict';

  const gl = window.__gl;
  const elements = [
    { name: 'a_position', offset: 0, num: 2, type: 0x1406, stride: 16 },
    { name: 'a_uv0', offset: 8, num: 2, type: 0x1406, stride: 16 },
  ];

  function buffer(target, data) {
    const _glID = gl.createBuffer();
    gl.bindBuffer(target, _glID);
    gl.bufferData(target, data);
    return { _glID, _format: { _elements: elements } };
  }

  /** A band of the screen, which runs from -1 to 1. */
  function model(left, right, { stencil, texture }) {
    const vertices = new Float32Array([left, -1, 0, 1, right, -1, 1, 1, left, 1, 0, 0, right, 1, 1, 0]);
    const effect = {
      _techniques: [{ _passes: [{ _programName: 'sprite', _stencilTest: Boolean(stencil), ...stencil }] }],
      _defines: [{ name: texture ? 'useTexture' : 'useColor', value: true }],
      _properties: { texture, color: { r: 1, g: 0, b: 0, a: 1 } },
    };
    const assembler = {
      _vertexBuffer: buffer(1, vertices),
      _indexBuffer: buffer(2, new Uint16Array([0, 1, 2, 1, 3, 2])),
      _start: 0,
      _count: 6,
    };
    return { _cullingMask: 1, _effects: [effect], _inputAssemblers: [assembler] };
  }

  const texture = { _glID: gl.createTexture(), updateSubImage() {} };
  gl.bindTexture(0, texture._glID);
  gl.texImage2D(0, 0, 0, 1, 1, 0, 0, 0, new Uint8Array([0, 255, 0, 255]));
  const bits = { _stencilRefFront: 1, _stencilMaskFront: 1, _stencilWriteMaskFront: 1 };
  const models = [
    model(-0.5, 0, { stencil: { ...bits, _stencilFuncFront: 0x200, _stencilFailOpFront: 0x1e01 } }),
    model(-1, 1, { stencil: { ...bits, _stencilFuncFront: 0x202 } }),
    model(0.5, 1, { texture }),
  ];
  const view = {
    _rect: { x: 0, y: 0, w: window.innerWidth, h: window.innerHeight },
    _matViewProj: { m: [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1] },
    _clearFlags: 1,
    _color: { r: 0, g: 0, b: 1, a: 1 },
    _cullingMask: 1,
  };
  cc.Camera.cameras = [];
  cc.renderer = {
    _walker: { _batchedModels: models, reset() {}, _commitIA() {} },
    _forward: { _render() {} },
    render: () => cc.renderer._forward._render(view),
  };
})();
