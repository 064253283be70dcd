// Which textures a phone picks, which it refuses, and how the compressed ones look.

#include "runtime/base/File.h"
#include "tests/device/Phone.h"
#include "tests/pictures/Support.h"

using namespace jsb;
using namespace jsb::testing;
using namespace std::string_literals;

namespace {

/// ETC1 of 4 by 8 pixels: red (ff0202) above, and below it a grey of 87, which as alpha is a third.
const std::string kRedOverGrey = "PKM 10\0\0\0\4\0\x08\0\4\0\x08\xFF\0\0\0\0\0\0\0\x55\x55\x55\0\0\0\0\0"s;

}  // namespace

BOOST_AUTO_TEST_SUITE(textures)

BOOST_AUTO_TEST_CASE(creator_2_is_told_the_formats_of_its_platform_and_version) {
  const auto formatsOn = [](const char* version, const char* platform) {
    return shownOn(version, "show(__gl.getSupportedExtensions().map((name) => name.slice(25)).join());",
                   {"--platform", platform});
  };
  BOOST_TEST(formatsOn("2.1.4", "android") == "\"etc1\"");
  BOOST_TEST(formatsOn("2.4.10", "android") == "\"etc1,etc\"");
  BOOST_TEST(formatsOn("2.4.11", "ios") == "\"pvrtc,etc,astc\"");
  BOOST_TEST(formatsOn("2.4.11", "windows") == "\"\"");
}

BOOST_AUTO_TEST_CASE(a_compressed_texture_costs_its_blocks) {
  const Studio studio;
  studio.write("game/res/red.pkm", kRedOverGrey);
  BOOST_TEST(exited(studio.play(R"(
    const { data, width, height } = await new Promise((resolve) => jsb.loadImage('res/red.pkm', resolve));
    const before = game.stats().textureBytes;
    art.makeTexture(data, width, height);
    expect(game.stats().textureBytes - before).toBe(16);)"),
                    0));
}

BOOST_AUTO_TEST_CASE(creator_3_has_etc1_on_android_and_pvrtc_on_ios) {
  const Studio studio("3.8");
  const std::string list = R"(
    cc.gfx = { Format: { 70: 'ETC_RGB8', 71: 'ETC2_RGB8', 72: 'PVRTC_RGBA4', 73: 'ASTC_RGBA_4X4' } };
    console.log(`[${[70, 71, 72, 73].map((format) => cc.director.root.device.getFormatFeatures(format))}]`);)";
  BOOST_TEST(contains(studio.play(list, {"--platform", "android"}).out, "[2,2,0,2]"));
  BOOST_TEST(contains(studio.play(list, {"--platform", "ios"}).out, "[0,2,2,2]"));
  BOOST_TEST(contains(studio.play(list, {"--platform", "macos"}).out, "[0,0,0,0]"));
}

BOOST_AUTO_TEST_CASE(a_run_fails_on_an_image_that_a_phone_refuses_or_shows_broken) {
  const auto load = [](const std::string& bytes) {
    return runBuild(buildOf("2.4.0", "jsb.loadImage('res/a', (info) => show(info.width));", {{"res/a", bytes}}));
  };
  const Outcome refused = load(readFile(sourcePath("tests/fuzz/seeds/image/cmyk.jpg")));
  BOOST_TEST(refused.status == 1);
  BOOST_TEST(contains(refused.err, "res/a: a phone does not load a CMYK JPEG"));
  BOOST_TEST(refused.out == "undefined\n");
  const Outcome broken = load(kRedOverGrey.substr(0, 24));
  BOOST_TEST(broken.status == 1);
  BOOST_TEST(contains(broken.err, "res/a: the file is cut short"));
  BOOST_TEST(broken.out == "4\n");
}

BOOST_AUTO_TEST_CASE(creator_2_takes_alpha_from_the_lower_half_when_its_shader_does) {
  Studio studio;
  studio.write("game/res/a.pkm", kRedOverGrey);
  BOOST_TEST(studio.colorsAfter(R"(
    let texture;
    jsb.loadImage('res/a.pkm', ({ data, width, height }) => (texture = art.makeTexture(data, width, height)));
    await game.step(2);
    const [, split] = [-270, -170].map((x) => art.show(art.add(canvas, 'Sprite', x, 0, 80), texture));
    split._materials[0].effect.passes[0]._defines.CC_USE_ALPHA_ATLAS_texture = true;)",
                                {{50, 160}, {50, 200}, {150, 160}}) == "ff0202 575757 570144");
}

BOOST_AUTO_TEST_CASE(a_skeleton_keeps_to_its_page_within_a_larger_texture) {
  Studio studio;
  studio.write("game/res/a.pkm", kRedOverGrey);
  BOOST_TEST(studio.colorsAfter(R"(
    const page = new middleware.Texture2D();
    jsb.loadImage('res/a.pkm', ({ data, width, height }) => page.setNativeTexture(art.makeTexture(data, width, height)));
    await game.step(2);
    page.nativeTexture.setAlphaAtlas(true);
    page.setPixelsWide(4);
    page.setPixelsHigh(8);
    spine.initSkeletonData('id', JSON.stringify({
      skeleton: { spine: '3.8.99' },
      bones: [{ name: 'root' }],
      slots: [{ name: 'box', bone: 'root', attachment: 'box' }],
      skins: [{ name: 'default', attachments: { box: { box: { width: 80, height: 80 } } } }],
    }), 'a.png\nsize: 4,4\nbox\n  xy: 0, 0\n  size: 4, 4\n', { 'a.png': page }, 1);
    const player = new spine.SkeletonAnimation();
    spine.initSkeletonRenderer(player, 'id');
    art.show(art.add(canvas, 'Hero', -220, 0, 0))._nativeSkeleton = player;
    await game.step(1);)",
                                {{100, 160}, {100, 200}}) == "570144 570144");
}

BOOST_AUTO_TEST_CASE(creator_3_takes_alpha_from_the_lower_half_when_its_shader_does) {
  BOOST_TEST(Studio("3.8").colorsAfter(R"(
    draw(cc);
    const band = cc.director.getScene().children[0].children.at(-1);
    const info = band._uiProps.uiComp._renderEntity.nativeObj.getStaticRenderDrawInfo(0);
    const texture = new jsb.Texture2D();
    texture.reset({ width: 1, height: 2 });
    texture.uploadData(new Uint8Array([0, 255, 0, 255, 0, 0, 0, 255]).buffer);
    info.texture = texture.getGFXTexture();
    info.material.passes[0].defines.CC_USE_EMBEDDED_ALPHA = true;)",
                                       {{560, 180}}) == "0000ff");
}

BOOST_AUTO_TEST_SUITE_END()
