/** As much of the engine as a mesh asks for. */
function supplyFormats() {
  const FormatInfos = [{ size: 4 }, { size: 12 }];
  cc.gfx = { Format: { RGB32F: 1 }, FormatInfos, getTypedArrayConstructor: () => Float32Array };
}

/** Its corners are the origin, and one unit along x and along y. */
const packedTriangle = () => ({
  data: new Uint8Array(Buffer.from('eJxbwMDAaMPAwPD/P5iqq2VgYOQB8cFkHQMR4OEHhrL2sPSKlW2pnRkzGDMZGADqag01', 'base64')),
  struct: {
    compressed: true,
    encoded: true,
    vertexBundles: [
      { attributes: [{ name: 'a_position', format: 1 }], view: { offset: 0, length: 67, count: 3, stride: 12 } },
    ],
    primitives: [{ vertexBundelIndices: [0], indexView: { offset: 67, length: 18, count: 3, stride: 2 } }],
  },
});

module.exports = { packedTriangle, supplyFormats };
