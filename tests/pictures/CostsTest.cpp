// What a game costs, by the batching rules of each generation of the engine.

#include "tests/pictures/Support.h"

using namespace jsb;
using namespace jsb::testing;

namespace {

/// `draws()` gives the draw calls and the triangles, and `grown(act)` the bytes of texture that `act` takes.
void check(const char* version, const std::string& body) {
  BOOST_TEST(exited(Studio(version).play(R"(
    const draws = () => [game.stats().drawCalls, game.stats().triangles];
    function grown(act) {
      const before = game.stats().textureBytes;
      act();
      return game.stats().textureBytes - before;
    })" + body),
                    0));
}

/// `square(hash)` adds a sprite whose material has that hash to an empty canvas.
const std::string kSquares = R"(
  canvas.children.length = 0;
  function square(hash, parent = canvas, options = {}) {
    const node = art.add(parent, 'Square', 0, 0, 10);
    const [{ effect }] = art.show(node, undefined, options)._materials;
    (effect._nativeObj = new renderer.EffectVariant()).updateHash(hash);
    return node;
  })";

}  // namespace

BOOST_AUTO_TEST_SUITE(costs)

BOOST_AUTO_TEST_CASE(creator_2_4_joins_neighbours_with_one_material) {
  check("2.4", kSquares + R"(
    const [, second, third] = [1, 1, 2, 1].map((hash) => square(hash));
    expect(draws()).toEqual([3, 8]);
    expect(game.stats().nodes).toBe(6);
    third._localZOrder = 1;
    expect(draws()).toEqual([2, 8]);
    third._opacity = 0;
    expect(draws()).toEqual([1, 6]);
    second._renderComponent._assembler.setUseModel(true);
    expect(draws()).toEqual([3, 6]);
    second.active = false;
    expect(draws()).toEqual([1, 4]);)");
}

BOOST_AUTO_TEST_CASE(creator_2_4_draws_for_each_camera_and_pass_and_twice_for_a_mask) {
  check("2.4", kSquares + R"(
    const [first, second] = [square(1), square(1)];
    second._cullingMask = 2;
    expect(draws()).toEqual([1, 2]);
    art.addCamera({ cullingMask: 3 });
    expect(draws()).toEqual([3, 6]);
    second._renderComponent._materials[0].effect.passes.push({}, { _stage: 'shadowcast' });
    expect(draws()).toEqual([4, 8]);
    first.active = second.active = false;
    const mask = square(1, canvas, { Assembler: renderer.MaskAssembler });
    mask._renderComponent._assembler.setImageStencil(true);
    square(1, mask);
    square(1);
    expect(draws()).toEqual([2 * 4, 2 * 8]);)");
}

BOOST_AUTO_TEST_CASE(creator_2_has_a_true_counter_of_its_own) {
  check("2.4", kSquares + R"(
    cc.renderer = { drawCalls: 0 };
    new renderer.RenderFlow();
    const device = gfx.Device.getInstance();
    [1, 2, 3].forEach((hash) => square(hash));
    device.resetDrawCalls();
    cc.renderer.drawCalls = device.getDrawCalls();
    expect([cc.renderer.drawCalls, device.getDrawCalls()]).toEqual([3, 3]);)");
  check("2.0", R"(
    cc.Camera.cameras = [{ cullingMask: 1 }, { cullingMask: 2 }];
    __gl.linkProgram();
    expect([cc.renderer.drawCalls, ...draws()]).toEqual([3, 3, 6]);)");
}

BOOST_AUTO_TEST_CASE(creator_3_4_has_the_batches_of_its_last_frame) {
  check("3.4", R"(
    draw(cc);
    const { batcher2D, scenes, device } = cc.director.root;
    scenes[0].batches = batcher2D._batches.array;
    await game.step();
    scenes[0].batches = [];
    expect([...draws(), device.numDrawCalls, device.numTris]).toEqual([3, 6, 3, 6]);)");
}

BOOST_AUTO_TEST_CASE(creator_3_8_joins_by_material_and_hash) {
  check("3.8", R"(
    draw(cc);
    const { models } = cc.director.root.scenes[0];
    models.length = 0;
    expect(draws()).toEqual([4, 8]);
    const [mask, green] = canvas.children.filter(({ name }) => name === 'Band');
    const infos = [mask, mask.children[0], green].map((node) => node._uiProps.uiComp._renderEntity.nativeObj.staticDrawInfos[0]);
    for (const info of infos) new Uint32Array(Object.assign(info, { material: infos[0].material }).getAttrSharedBufferForJS())[6] = 7;
    expect(draws()).toEqual([4, 8]);
    mask._components.length = 0;
    expect(draws()).toEqual([1, 6]);
    infos[1].material = { ...infos[0].material };
    expect(draws()).toEqual([3, 6]);

    const part = { passes: [{ phaseName: 'default', defines: {} }, { phaseName: 'forward-add' }], inputAssembler: { indexCount: 30 } };
    models.push(...[1, 2].map(() => ({ enabled: true, node: green, subModels: [part] })));
    expect(draws()).toEqual([5, 26]);
    part.passes[0].defines.USE_INSTANCING = true;
    expect([...draws(), cc.director.root.device.numInstances]).toEqual([4, 26, 2]);)");
}

BOOST_AUTO_TEST_CASE(a_texture_counts_by_its_format_and_mipmaps_until_it_is_destroyed) {
  check("2.4", R"(
    const texture = new gfx.Texture2D();
    const upload = (options) => grown(() => texture.updateNative({ images: [new Uint8Array(1)], width: 4, height: 2, ...options }));
    expect(upload({})).toBe(32);
    expect(upload({ genMipmaps: true })).toBe(8 + 4);
    expect(upload({ glFormat: 0x1907, glType: 0x8363 })).toBe(16 - 44);
    expect(upload({ width: 3, genMipmaps: true })).toBe(24 - 16);
    gfx.Texture2D.prototype.destroy = () => {};
    expect(grown(() => texture.destroy())).toBe(-24);)");
  check("2.0", R"(
    const texture = __gl.createTexture();
    __gl.bindTexture(0, texture);
    expect(grown(() => __gl.texImage2D(0, 0, 0, 4, 4, 0, 0x1907, 0x1401, null))).toBe(48);
    expect(grown(() => __gl.generateMipmap(0))).toBe(12 + 3);
    expect(grown(() => __gl.deleteTexture(texture))).toBe(-63);)");
  check("3.8", R"(
    cc.gfx = { FormatSurfaceSize: (format, width, height) => format * width * height };
    const { device } = cc.director.root;
    const [flat, cube] = [new jsb.Texture2D(), new jsb.TextureCube()];
    flat.setMipFilter(2);
    expect(grown(() => flat.reset({ width: 4, height: 4, format: 2 }) ?? flat.getGFXTexture())).toBe(32 + 8 + 2);
    expect(grown(() => cube.reset({ width: 4, height: 4, format: 1 }))).toBe(96);
    expect(grown(() => flat._destroy())).toBe(-42);
    let own;
    expect(grown(() => (own = device.createTexture({ usage: 1, width: 2, height: 2, format: 3 })))).toBe(12);
    expect(grown(() => device.createTexture({ texture: own }).destroy())).toBe(0);
    expect(device.memoryStatus.textureSize).toBe(game.stats().textureBytes);
    expect(grown(() => own.destroy())).toBe(-12);)");
}

BOOST_AUTO_TEST_CASE(the_heap_has_what_is_kept_and_no_garbage) {
  check("2.4", R"(
    const megabytes = (start) => Math.round((game.stats().heapBytes - start) / 1e6) + 0;
    const start = game.stats().heapBytes;
    (() => void (window.kept = [new Uint8Array(5e6), new Array(1e6).fill(0.5)]))();
    expect(megabytes(start)).toBe(13);
    window.kept = null;
    expect(Math.abs(megabytes(start))).toBe(0);)");
}

BOOST_AUTO_TEST_SUITE_END()
