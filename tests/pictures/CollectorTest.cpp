// What each generation of the engine hands to the native side ends up in the picture.

#include "tests/pictures/Support.h"

using namespace jsb;
using namespace jsb::testing;

namespace {

/// The middles of the screen's four quarters, from the left.
const std::vector<std::pair<int, int>> kBands{{80, 180}, {240, 180}, {400, 180}, {560, 180}};

/// A red square of 100 around the pixel 100, 180.
const std::string kSquare =
    "const square = art.add(canvas, 'Square', -220, 0, 100); art.show(square, undefined, { color: 0xff0000ff });";

}  // namespace

BOOST_AUTO_TEST_SUITE(collectors)

BOOST_AUTO_TEST_CASE(creator_2_0_has_batches_stencils_and_textures) {
  BOOST_TEST(Studio("2.0").colorsAfter("", kBands) == "0000ff ff0000 0000ff 00ff00");
}

BOOST_AUTO_TEST_CASE(creator_3_4_has_batches_stencils_and_textures) {
  Studio studio("3.4");
  BOOST_TEST(studio.colorsAfter("draw(cc);", kBands) == "0000ff ff0000 0000ff 00ff00");
  BOOST_TEST(contains(studio.last.out, "the custom shader \"../glow\" is drawn as a plain sprite"));
}

BOOST_AUTO_TEST_CASE(creator_3_8_has_entities_masks_opacity_and_placeholders) {
  Studio studio("3.8");
  BOOST_TEST(studio.colorsAfter("draw(cc);", kBands) == "0000ff ff0000 0000ff 0033cc");
  BOOST_TEST(contains(studio.last.out, "the 3D model \"Canvas/Band\" is drawn as a placeholder"));
}

BOOST_AUTO_TEST_CASE(creator_3_8_has_lit_and_textured_models_before_a_sky) {
  Studio studio("3.8");
  const std::string walls = R"(
    const addWall = drawInSpace(cc);
    addWall(-3, { r: 255, g: 0, b: 255, a: 255 });
    addWall(-4, { r: 255, g: 255, b: 255, a: 255 });)";
  BOOST_TEST(studio.colorsAfter(walls, kBands) == "660000 660000 00ff00 00ff00");
  const std::string note = "the 3D scene has plain shading, which is not a phone's";
  BOOST_TEST(contains(studio.last.out, note));
  BOOST_TEST(studio.last.out.find(note) == studio.last.out.rfind(note));
  const std::string sun = R"(
    const [color, forward] = [{ x: 1, y: 1, z: 1 }, { x: 0.8, y: 0, z: -0.6 }];
    cc.director.root.scenes[0].setMainLight({ color, illuminanceLDR: 0.8 * Math.PI, node: { forward } });)";
  BOOST_TEST(studio.colorsAfter(walls + sun, kBands) == "cc0000 cc0000 00ff00 00ff00");
}

BOOST_AUTO_TEST_CASE(creator_2_4_has_skinned_models_that_hide_each_other) {
  BOOST_TEST(Studio().colorsAfter(R"(
    cc.MeshRenderer = class {};
    const vfm = { _elements: ['a_position', 'a_joints', 'a_weights'].map((name, at) => ({ name, offset: 4 * at, stride: 12, num: at ? 4 : 3, type: 0x1400 })) };
    const vData = new Int8Array([[-60, -60], [60, -60], [0, 60]].flatMap((corner) => [...corner, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0]));
    for (const [x, z, value] of [[-240, 0, [1, 0, 0, 1]], [-200, -1, [0, 1, 0, 1]]]) {
      const node = art.add(canvas, 'Model', 0, 0, 0);
      const effect = { _name: 'builtin-unlit', passes: [{ _depthTest: true, _depthWrite: true, _defines: {}, _properties: { diffuseColor: { value } } }] };
      const skin = { rootBone: node, _joints: [node], _jointsFloat32Data: new Float32Array([1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, x, 0, z, 1]), calcJointMatrix() {}, _useJointMatrix: () => true };
      node._renderComponent = Object.assign(new cc.MeshRenderer(), skin, { node, enabled: true, mesh: { _subDatas: [{ vData, vfm }] }, _materials: [{ effect }] });
    })",
                                  {{70, 180}, {100, 180}, {130, 180}, {170, 180}}) == "ff0000 ff0000 00ff00 000066");
}

BOOST_AUTO_TEST_CASE(opacity_runs_down_the_tree_and_z_order_decides_what_is_on_top) {
  BOOST_TEST(Studio().colorsAfter(kSquare + "canvas._opacity = 170; square._opacity = 153;", {{100, 180}}) == "66003d");
  const std::string under =
      "const under = art.add(canvas, 'Under', -220, 0, 200); art.show(under); under._localZOrder = -1;";
  BOOST_TEST(Studio().colorsAfter(kSquare + under, {{100, 180}, {170, 180}}) == "ff0000 ffffff");
}

BOOST_AUTO_TEST_CASE(each_of_opengls_blend_factors_reaches_the_painter) {
  // Each square is 0x336699 with an opacity of 0.2, and keeps nothing of the opaque 0x000066 beneath it. With the
  // factor One, the engine multiplies a colour by its opacity.
  const std::string squares = R"(
    canvas._opacity = 51;
    [0, 1, 0x300, 0x301, 0x302, 0x303, 0x304, 0x305, 0x306, 0x307].forEach((factor, at) => {
      const { _materials } = art.show(art.add(canvas, 'Square', 20 * at - 300, 0, 20), undefined, { color: 0xff996633 });
      Object.assign(_materials[0].effect.passes[0], { _blendSrc: factor, _blendDst: 0 });
    });)";
  std::vector<std::pair<int, int>> points;
  for (int x = 20; x <= 200; x += 20) points.emplace_back(x, 180);
  BOOST_TEST(Studio().colorsAfter(squares, points) ==
             "000000 0a141f 0a295c 293d3d 0a141f 29527a 336699 000000 00003d 33665c");
}

BOOST_AUTO_TEST_CASE(a_mask_clips_its_descendants_and_may_be_inverted) {
  const std::string masked = R"(
    const mask = art.add(canvas, 'Mask', -220, 0, 40);
    const shape = art.show(mask)._assembler;
    const { _assembler: assembler } = art.show(mask, undefined, { Assembler: renderer.MaskAssembler });
    assembler.setRenderSubHandle(shape);
    assembler.setImageStencil(false);
    art.show(art.add(mask, 'Inside', 0, 0, 100), undefined, { color: 0xff0000ff });)";
  const std::vector<std::pair<int, int>> points{{100, 180}, {140, 180}, {360, 140}};
  BOOST_TEST(Studio().colorsAfter(masked, points) == "ff0000 000066 00a040");
  BOOST_TEST(Studio().colorsAfter(masked + "assembler.setMaskInverted(true);", points) == "000066 ff0000 00a040");
}

BOOST_AUTO_TEST_CASE(each_camera_draws_its_own_layers_in_order_of_depth) {
  const std::string layered = kSquare + "square._cullingMask = 2;";
  BOOST_TEST(Studio().colorsAfter(layered, {{100, 180}}) == "000066");
  BOOST_TEST(Studio().colorsAfter(layered + "art.addCamera({ depth: 1, cullingMask: 2 });", {{100, 180}}) == "ff0000");
  BOOST_TEST(Studio().colorsAfter(layered + "art.addCamera({ depth: -1, cullingMask: 2 });", {{100, 180}}) == "000066");
}

BOOST_AUTO_TEST_CASE(a_render_texture_can_be_shown_read_and_saved) {
  Studio studio;
  BOOST_TEST(studio.colorsAfter(kSquare + R"(
    Object.assign(square, { _cullingMask: 2, y: -130 });
    const target = art.makeTexture(undefined, 64, 36);
    const camera = art.addCamera({ cullingMask: 2, color: [0, 1, 0, 1], target });
    await game.step();
    const pixels = new Uint8Array(64 * 36 * 4);
    __gl.bindFramebuffer(0, { _id: camera.getFrameBuffer().getHandle() });
    __gl.readPixels(0, 0, 64, 36, 0, 0, pixels);
    // The lowest row comes first.
    expect([...pixels.subarray(40, 44), ...pixels.subarray(-4)]).toEqual([255, 0, 0, 255, 0, 255, 0, 255]);
    expect(jsb.saveImageData(pixels, 64, 36, jsb.fileUtils.getWritablePath() + 'a.png')).toBe(true);
    art.scene.removeCamera(camera);
    art.show(art.add(canvas, 'Mirror', 220, 0, 100), target);)",
                                {{505, 140}, {580, 180}}) == "ff0000 00ff00");
}

BOOST_AUTO_TEST_CASE(a_texture_that_is_drawn_into_again_and_again_keeps_it_all) {
  BOOST_TEST(Studio().colorsAfter(kSquare + R"(
    const target = art.makeTexture(undefined, 640, 360);
    const camera = art.addCamera({ target });
    art.scene.removeCamera(camera);
    for (square.x = -220; square.x < 220; square.x += 4) cc.RenderFlow.render(square, 0, camera);
    square.active = false;
    art.show(Object.assign(art.add(canvas, 'Trail', 0, 0, 640), { height: 360 }), target);)",
                                  {{60, 180}, {570, 180}, {630, 180}}) == "ff0000 ff0000 000066");
}

BOOST_AUTO_TEST_CASE(a_patch_changes_a_part_of_an_atlas) {
  BOOST_TEST(Studio().colorsAfter(R"(
    const atlas = art.makeTexture(new Uint8Array(64).fill(255), 4, 4);
    atlas.updateSubImage({ image: new Uint8Array([255, 0, 0, 255, 255, 0, 0, 255]), x: 0, y: 0, width: 2, height: 1 });
    art.show(art.add(canvas, 'Atlas', -220, 0, 100), atlas);)",
                                  {{55, 135}, {145, 225}}) == "ff0000 ffffff");
}

BOOST_AUTO_TEST_CASE(a_skeleton_is_drawn_in_its_pose_and_within_its_clipping) {
  BOOST_TEST(Studio().colorsAfter(R"(
    const page = new middleware.Texture2D();
    page.setNativeTexture(art.makeTexture(new Uint8Array([255, 0, 0, 255]), 1, 1));
    const attachments = { clip: { clip: { type: 'clipping', end: 'box', vertexCount: 4, vertices: [-99, 0, 99, 0, 99, 99, -99, 99] } }, box: { box: { width: 40, height: 40 } } };
    spine.initSkeletonData('id', JSON.stringify({
      skeleton: { spine: '3.8.99' },
      bones: [{ name: 'root' }],
      slots: ['clip', 'box'].map((name) => ({ name, bone: 'root', attachment: name })),
      skins: [{ name: 'default', attachments }],
      animations: { walk: { bones: { root: { translate: [{}, { time: 1, x: 60 }] } } } },
    }), 'a.png\nsize: 1,1\nbox\n  xy: 0, 0\n  size: 1, 1\n', { 'a.png': page }, 1);
    const player = new spine.SkeletonAnimation();
    spine.initSkeletonRenderer(player, 'id');
    player.setAnimation(0, 'walk', false);
    art.show(art.add(canvas, 'Hero', -220, 0, 0))._nativeSkeleton = player;
    await game.step(60);)",
                                  {{100, 170}, {160, 170}, {160, 190}}) == "000066 ff0000 000066");
}

BOOST_AUTO_TEST_CASE(particles_fly_without_using_the_games_random_numbers) {
  BOOST_TEST(Studio().colorsAfter(R"(
    const settings = { duration: -1, positionType: 2, emitterMode: 0, emissionRate: 60, totalParticles: 100, life: 1, speed: 50, startSize: 10, endSize: -1 };
    const [red, none, still] = [{ r: 255, g: 0, b: 0, a: 255 }, { r: 0, g: 0, b: 0, a: 0 }, { x: 0, y: 0 }];
    Object.assign(settings, { startColor: red, endColor: red, startColorVar: none, endColorVar: none, gravity: still, sourcePos: still, posVar: still });
    for (const name of 'life speed angle startSize startSpin endSpin radialAccel tangentialAccel'.split(' ')) {
      Object.assign(settings, { [name]: settings[name] ?? 0, [name + 'Var']: 0 });
    }
    cc.ParticleSystem = class {};
    const system = Object.setPrototypeOf(art.show(art.add(canvas, 'Sparks', -220, 0, 0)), cc.ParticleSystem.prototype);
    Object.assign(system, settings, { _simulator: Object.assign(new middleware.ParticleSimulator(), settings), _renderSpriteFrame: { uv: Array(8).fill(0) } });
    system._simulator.onEnable();
    system._simulator.reset();
    await game.step(200);
    Math.random = () => { throw new Error('used'); };)",
                                  {{90, 180}, {110, 180}, {145, 180}, {165, 180}}) == "000066 ff0000 ff0000 000066");
}

BOOST_AUTO_TEST_CASE(a_label_in_arabic_or_thai_has_no_boxes) {
  Studio studio;
  studio.colorsAfter("game.find('Canvas/Title').getComponent(cc.Label).string = 'مرحبا สวัสดี';", {});
  BOOST_TEST(!contains(studio.last.out, "in the screenshot"));
}

BOOST_AUTO_TEST_CASE(what_is_left_out_is_listed) {
  Studio studio;
  studio.colorsAfter(R"(
    art.show(art.add(canvas, 'Water', 0, 0, 9), undefined, { shader: 'ripple' });
    art.show(art.add(canvas, 'Broken', 0, 0, 9))._assembler._effect = null;
    game.find('Canvas/Name').addComponent((cc.WebView = class {}));
    game.find('Canvas/Title').getComponent(cc.Label).string = '🙂';)",
                     {});
  for (const char* omission :
       {"the custom shader \"ripple\" of \"Canvas/Water\" is drawn as a plain sprite",
        "\"Canvas/Broken\" is not drawn: TypeError", "the web view \"Canvas/Name\" is drawn as a placeholder",
        "no font has the character U+1F642"}) {
    BOOST_TEST(contains(studio.last.out, concat("warning: in the screenshot, ", omission)));
  }
  studio.colorsAfter("canvas.active = false;", {});
  BOOST_TEST(contains(studio.last.out, "nothing is drawn, since no camera sees anything"));
}

BOOST_AUTO_TEST_SUITE_END()
