// Fuzzes the readers of Creator 3's meshes. Each must read a damaged mesh or refuse it by name, and never hang.

const { packedTriangle, supplyFormats } = require('../creator3/scripts/meshes.js');
const { damageBytes, fuzzEach, oneOf } = require('./damage.js');

beforeAll(async () => {
  await game.boot();
  supplyFormats();
});

/** The triangle after each step of its unpacking. */
function stages() {
  const packed = packedTriangle();
  const encoded = jsb.MeshUtils.inflateMesh(packed);
  return [packed, encoded, jsb.MeshUtils.decodeMesh(encoded)];
}

function expectToBeReadOrRefused(content) {
  const mesh = new jsb.Mesh();
  mesh.reset(content);
  try {
    mesh.onLoaded();
    mesh.readAttribute(0, 'a_position');
    mesh.readIndices(0);
  } catch (error) {
    expect(error.message).toMatch(/^a mesh /);
  }
}

fuzzEach({
  bytes() {
    const { struct, data } = oneOf(stages());
    expectToBeReadOrRefused({ struct, data: new Uint8Array(damageBytes(data)) });
  },
  layout() {
    const content = oneOf(stages());
    const view = oneOf([content.struct.vertexBundles[0].view, content.struct.primitives[0].indexView]);
    view[oneOf(Object.keys(view))] = oneOf([-1, 0, 0.5, 1, 3, 5, 255, 1e9, 2 ** 32, null]);
    expectToBeReadOrRefused(content);
  },
});
