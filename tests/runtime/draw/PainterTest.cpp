#include <jsb/Error.h>

#include <cmath>
#include <numeric>
#include <random>

#include "runtime/base/Text.h"
#include "runtime/draw/Comparison.h"
#include "runtime/draw/Lanes.h"
#include "runtime/draw/Painter.h"
#include "runtime/media/ImageDecoder.h"
#include "runtime/media/ImageWriter.h"
#include "runtime/media/Lines.h"
#include "tests/support/Checks.h"
#include "tests/support/Files.h"

using namespace jsb;
using namespace jsb::draw;
using namespace jsb::testing;

namespace {

constexpr Pixel kWhite = 0xFFFFFFFF;
constexpr Style kReplacing{Factor::One, Factor::Zero};

Vertex corner(float x, float y, Pixel color, float u = 0, float v = 0) {
  const auto channel = [color](int shift) { return static_cast<float>(color >> shift & 0xFF); };
  return {x, y, u, v, channel(0), channel(8), channel(16), channel(24)};
}

Mesh quad(float left, float top, float right, float bottom, Pixel color, Style style = kReplacing,
          std::shared_ptr<const Texture> texture = nullptr) {
  return {{corner(left, top, color, 0, 0), corner(right, top, color, 1, 0), corner(left, bottom, color, 0, 1),
           corner(right, bottom, color, 1, 1)},
          {0, 1, 2, 1, 3, 2},
          std::move(texture),
          style};
}

template <class Content>
std::shared_ptr<const Texture> textureOf(Content content, bool premultiplies = false) {
  static int lastKey = 0;
  return std::make_shared<Texture>(Texture{concat(++lastKey), std::move(content), premultiplies});
}

Bitmap noise(ImageSize size, std::mt19937& random) {
  Bitmap bitmap(size);
  std::ranges::generate(bitmap.pixels, std::ref(random));
  return bitmap;
}

RawPixels rawOf(const Bitmap& bitmap) { return {bitmap.size, std::string(bitmap.bytes())}; }

const ReadFile kNoFiles = [](const std::string& name) -> std::string { throw Error(name + ": there is no such file"); };

Picture painted(ImageSize size, std::vector<Mesh> meshes) {
  return Painter().paint({size, std::move(meshes)}, kNoFiles);
}

/// Puts a quad in space, where it looks as it did. Its left and its right side each have a depth.
Mesh inSpace(Mesh mesh, Depth left, Depth right, Solid solid = {}) {
  solid.depths = {left, right, left, right};
  for (std::size_t at = 0; at < 4; ++at) {
    mesh.vertices[at].x *= solid.depths[at].w;
    mesh.vertices[at].y *= solid.depths[at].w;
  }
  mesh.solid = std::move(solid);
  return mesh;
}

/// A row of pixels, with `#` for each that is not empty.
std::string marksOf(const Bitmap& bitmap) {
  std::string marks;
  for (const Pixel pixel : bitmap.pixels) marks += pixel != 0 ? '#' : '.';
  return marks;
}

Picture written(std::u32string text, double strokeWidth = 0, std::string fontFile = "") {
  const Canvas canvas{{64, 32}, {{kWhite, 4, 24, 24, 24, std::move(text), std::move(fontFile), strokeWidth}}};
  return painted({64, 32}, {quad(0, 0, 64, 32, kWhite, kReplacing, textureOf(canvas))});
}

std::size_t inkOf(const Picture& picture) { return std::ranges::count(marksOf(picture.bitmap), '#'); }

}  // namespace

BOOST_AUTO_TEST_CASE(a_pixel_is_covered_if_its_centre_is) {
  BOOST_TEST(marksOf(painted({8, 1}, {quad(1.5F, 0, 4.5F, 1, kWhite)}).bitmap) == ".###....");
  BOOST_TEST(marksOf(painted({8, 1}, {quad(1.6F, 0, 4.6F, 1, kWhite)}).bitmap) == "..###...");
  BOOST_TEST(marksOf(painted({1, 8}, {quad(0, 1.5F, 1, 4.5F, kWhite)}).bitmap) == "..###...");
}

BOOST_AUTO_TEST_CASE(triangles_that_share_edges_blend_each_pixel_once) {
  std::mt19937 random(1);
  for (int round = 0; round < 100; ++round) {
    // Places on half pixels make many edges pass through centres.
    const auto place = [&] { return static_cast<float>(random() % 120 + 1) / 2; };
    Mesh fan = quad(0, 0, 61, 61, 0x01010101, {Factor::One, Factor::One});
    fan.vertices.push_back(corner(place(), place(), 0x01010101));
    fan.indices = {0, 1, 4, 1, 3, 4, 3, 2, 4, 2, 0, 4};
    BOOST_TEST(std::ranges::count(painted({61, 61}, {fan}).bitmap.pixels, 0x01010101) == 61 * 61);
  }
}

BOOST_AUTO_TEST_CASE(a_sprite_at_its_own_size_is_copied_exactly) {
  std::mt19937 random(2);
  const Bitmap image = noise({37, 53}, random);
  BOOST_TEST(painted(image.size, {quad(0, 0, 37, 53, kWhite, kReplacing, textureOf(rawOf(image)))}).bitmap.pixels ==
             image.pixels);
}

BOOST_AUTO_TEST_CASE(the_upright_path_gives_the_pixels_of_the_general_one) {
  std::mt19937 random(3);
  const auto texture = textureOf(rawOf(noise({40, 30}, random)));
  for (int round = 0; round < 200; ++round) {
    const auto place = [&] { return static_cast<float>(random() % 1000) / 10 - 20; };
    Mesh mesh = quad(place(), place(), place(), place(), random(), kReplacing, texture);
    // Away from a texture's sides, repeating changes nothing but the path.
    for (Vertex& vertex : mesh.vertices)
      std::tie(vertex.u, vertex.v) = std::pair(0.1F + vertex.u * 0.8F, 0.1F + vertex.v * 0.8F);
    const Picture upright = painted({64, 64}, {mesh});
    mesh.style.repeats = true;
    BOOST_TEST(compare(upright.bitmap, painted({64, 64}, {mesh}).bitmap).differingPixels == 0);
  }
}

BOOST_AUTO_TEST_CASE(neither_the_width_of_vectors_nor_skipping_what_is_hidden_changes_a_pixel) {
  std::mt19937 random(7);
  for (int round = 0; round < 300; ++round) {
    const auto place = [&] { return static_cast<float>(random() % 1500) / 10 - 40; };
    std::vector<Mesh> meshes;
    while (meshes.size() < 4) {
      Bitmap image = noise({static_cast<std::uint32_t>(random() % 150 + 1), 40}, random);
      for (std::size_t at = random() % 2 * 99; at < image.pixels.size(); ++at) image.pixels[at] |= kOpaque;
      const auto texture = textureOf(rawOf(image));
      Mesh& mesh =
          meshes.emplace_back(random() % 2 == 0 ? quad(-1, place(), 70, place(), kWhite, {}, texture)
                                                : quad(place(), place(), place(), place(), random(), {}, texture));
      mesh.style.repeats = random() % 4 == 0;
      if (random() % 4 == 0) mesh.vertices[3] = corner(place(), place(), random(), 2, 2);
      if (round % 2 == 0) continue;
      const auto below = [&](std::uint32_t limit) { return static_cast<std::uint32_t>(random() % limit); };
      mesh.style.source = static_cast<Factor>(below(10));
      mesh.style.target = static_cast<Factor>(below(10));
      mesh.style.isGray = below(4) == 0;
      mesh.style.leastAlpha = below(2) * below(256);
      if (below(3) == 0) mesh.style.stencil = {below(2) * 2, 0, 0, below(2) * 2};
      if (below(3) == 0) mesh = inSpace(mesh, {-0.5F, 1}, {2, 3});
    }
    const Picture quick = painted({67, 60}, meshes);
    // Nothing is skipped once a mesh has marked the stencil.
    meshes.insert(meshes.begin(), quad(0, 0, 1, 1, 0, {.stencil = {.flippedBits = 1}}));
    keepsToFourLanes = true;
    BOOST_TEST(compare(quick.bitmap, painted({67, 60}, meshes).bitmap).differingPixels == 0);
    keepsToFourLanes = false;
  }
}

BOOST_AUTO_TEST_CASE(filtering_is_bilinear_or_nearest_and_clamps_or_repeats) {
  const auto reds = [](Style style) {
    const auto texture = textureOf(RawPixels{{2, 1}, std::string("\0\0\0\xC8\0\0", 6)});
    const Picture picture = painted({4, 1}, {quad(0, 0, 4, 1, kWhite, style, texture)});
    std::string text;
    for (const Pixel pixel : picture.bitmap.pixels) text += concat(pixel & 0xFF, ' ');
    return text;
  };
  BOOST_TEST(reds({}) == "0 50 150 200 ");
  BOOST_TEST(reds({.isNearest = true}) == "0 0 200 200 ");
  BOOST_TEST(reds({.repeats = true}) == "50 50 150 150 ");
  BOOST_TEST(reds({.isNearest = true, .isGray = true}) == "0 0 42 42 ");
}

BOOST_AUTO_TEST_CASE(every_pair_of_factors_blends_as_opengl_does) {
  std::mt19937 random(4);
  for (int round = 0; round < 1000; ++round) {
    const Pixel upper = random();
    const Pixel lower = random();
    const Style style{static_cast<Factor>(round % 10), static_cast<Factor>(round / 10 % 10)};
    const Pixel got = painted({1, 1}, {quad(0, 0, 1, 1, lower), quad(0, 0, 1, 1, upper, style)}).bitmap.pixels[0];
    for (const int shift : {0, 8, 16, 24}) {
      const double source = (upper >> shift & 0xFF) / 255.0;
      const double target = (lower >> shift & 0xFF) / 255.0;
      const auto weight = [&](Factor factor) {
        const double plain = std::array{0.0, source, (upper >> 24) / 255.0, (lower >> 24) / 255.0, target}.at(
            static_cast<int>(factor) / 2);
        return static_cast<int>(factor) % 2 == 0 ? plain : 1 - plain;
      };
      const double wanted = 255 * std::min(source * weight(style.source) + target * weight(style.target), 1.0);
      BOOST_TEST(std::abs((got >> shift & 0xFF) - wanted) <= 1);
    }
  }
}

BOOST_AUTO_TEST_CASE(colours_run_from_corner_to_corner) {
  Mesh mesh = quad(0, 0, 2, 1, kOpaque);
  mesh.vertices[1].red = mesh.vertices[3].red = 200;
  BOOST_TEST(painted({2, 1}, {mesh}).bitmap.pixels == (std::vector{kOpaque | 50, kOpaque | 150}));
}

BOOST_AUTO_TEST_CASE(stencil_bits_alpha_and_the_viewport_limit_a_mesh) {
  const auto marking = [](Stencil stencil) { return Style{.stencil = stencil}; };
  Mesh content = quad(0, 0, 9, 1, kWhite, marking({1, 1}));
  const std::vector meshes{quad(1, 0, 8, 1, kWhite, marking({0, 0, 1, 1})),
                           quad(3, 0, 5, 1, kWhite, marking({0, 0, 0, 1})), content};
  BOOST_TEST(marksOf(painted({9, 1}, meshes).bitmap) == ".##..###.");
  content.style = {.leastAlpha = 128};
  content.vertices[0].alpha = content.vertices[2].alpha = 0;
  content.viewport.right = 8;
  BOOST_TEST(marksOf(painted({9, 1}, {content}).bitmap) == "....####.");
}

BOOST_AUTO_TEST_CASE(bad_numbers_leave_only_their_own_triangles_out) {
  for (const float bad : {NAN, INFINITY, -INFINITY}) {
    Mesh mesh = quad(0, 0, 2, 1, kWhite);
    mesh.vertices[0].u = bad;
    mesh.indices.insert(mesh.indices.end(), {1, 2, 4, UINT32_MAX, 1, 2, 1});
    BOOST_TEST(marksOf(painted({2, 1}, {mesh}).bitmap) == ".#");
  }
  BOOST_TEST(marksOf(painted({2, 1}, {quad(-3e38F, -3e38F, 3e38F, 3e38F, kWhite)}).bitmap) == "##");
  BOOST_TEST(contains(errorOf([] { painted({8193, 1}, {}); }), "each side must be from 1 to 8192"));
}

BOOST_AUTO_TEST_CASE(a_solid_is_hidden_by_what_has_written_a_nearer_depth) {
  const auto marksUnder = [](const Solid& first, const Solid& second, Style style = kReplacing) {
    const Mesh slope = inSpace(quad(0, 0, 8, 1, 0, style), {-1, 1}, {1, 1}, first);
    return marksOf(painted({8, 1}, {slope, inSpace(quad(0, 0, 8, 1, kWhite), {0, 1}, {0, 1}, second)}).bitmap);
  };
  BOOST_TEST(marksUnder({}, {}) == "....####");
  BOOST_TEST(marksUnder({.depths = {}, .writesDepth = false}, {}) == "########");
  BOOST_TEST(marksUnder({}, {.depths = {}, .testsDepth = false}) == "########");
  BOOST_TEST(marksUnder({}, {.depths = {}, .depthBuffer = 1}) == "########");
  BOOST_TEST(marksUnder({}, {}, {.leastAlpha = 1}) == "########");
}

BOOST_AUTO_TEST_CASE(a_solid_is_cut_by_the_cameras_planes_and_may_hide_one_side) {
  const auto marks = [](Depth left, Depth right, const Solid& solid = {}) {
    return marksOf(painted({8, 1}, {inSpace(quad(0, 0, 8, 1, kWhite), left, right, solid)}).bitmap);
  };
  BOOST_TEST(marks({-2, 1}, {2, 1}) == "..####..");
  BOOST_TEST(marks({0, -1}, {0, -1}) == "........");
  BOOST_TEST(marks({NAN, 1}, {0, 1}) == "........");
  BOOST_TEST(marks({0, 1}, {0, 1}, {.depths = {}, .hidesClockwise = true}) == "........");
  BOOST_TEST(marks({0, 1}, {0, 1}, {.depths = {}, .hidesAnticlockwise = true}) == "########");
}

BOOST_AUTO_TEST_CASE(a_floor_that_reaches_behind_the_camera_has_no_gap_and_no_overlap) {
  std::mt19937 random(6);
  for (int round = 0; round < 50; ++round) {
    // The eye is 1 above the floor, and the horizon is 8 pixels above the picture.
    Mesh floor{{}, {0, 1, 4, 1, 3, 4, 3, 2, 4, 2, 0, 4}, {}, {Factor::One, Factor::One}, {}, Solid{}};
    floor.solid->testsDepth = false;
    const auto near = [&] { return static_cast<float>(random() % 1000) / 100 - 5; };
    for (const auto& [aside, ahead] :
         {std::pair(-900.F, -900.F), {900, -900}, {-900, 900}, {900, 900}, {near(), near()}}) {
      floor.vertices.push_back(corner(32 * (ahead + aside), 32 - 8 * ahead, 0x01010101));
      floor.solid->depths.push_back({ahead - 0.2F, ahead});
    }
    BOOST_TEST(std::ranges::count(painted({64, 64}, {floor}).bitmap.pixels, 0x01010101) == 64 * 64);
  }
}

BOOST_AUTO_TEST_CASE(textures_and_colours_follow_the_perspective) {
  Bitmap reds({256, 1});
  std::iota(reds.pixels.begin(), reds.pixels.end(), pixelOf(0, 255, 0, 255));
  Mesh mesh = inSpace(quad(0, 0, 500, 1, kWhite, kReplacing, textureOf(rawOf(reds))), {0, 1}, {0, 9});
  mesh.vertices[0].green = mesh.vertices[2].green = 0;
  const Picture picture = painted({500, 1}, {mesh});
  for (int x = 0; x < 500; ++x) {
    const double onScreen = (x + 0.5) / 500;
    const double along = onScreen / (9 - 8 * onScreen);
    BOOST_TEST(std::abs((picture.bitmap.pixels[x] & 0xFF) - (256 * along - 0.5)) < 1.1);
    BOOST_TEST(std::abs((picture.bitmap.pixels[x] >> 8 & 0xFF) - 255 * along) < 1.1);
  }
}

BOOST_AUTO_TEST_CASE(an_exponent_in_the_alpha_scales_a_skys_light) {
  const auto sky = std::make_shared<Texture>(Texture{"sky", RawPixels{{2, 1}, "\x40\x10\xFF\x80\x40\x10\xFF\x82"}});
  sky->hasExponent = true;
  BOOST_TEST(painted({2, 1}, {quad(0, 0, 2, 1, kWhite, kReplacing, sky)}).bitmap.pixels ==
             (std::vector{pixelOf(127, 63, 255, 255), pixelOf(140, 70, 255, 255)}));
}

BOOST_AUTO_TEST_CASE(a_texture_that_cannot_be_had_is_a_placeholder_and_is_listed_once) {
  const Tree seeds = readTree(sourcePath("tests/fuzz/seeds/image"));
  const std::vector<std::pair<std::shared_ptr<const Texture>, std::string>> cases{
      {textureOf(ImageFile{"a.png"}), "a.png: there is no such file"},
      {textureOf(ImageFile{"a.tiff", seeds.at("plain.tiff")}), "a.tiff: jsb does not decode TIFF"},
      {textureOf(ImageFile{"a.png", seeds.at("plain.png").substr(0, 45)}), "a.png: the file is cut short"},
      {textureOf(RawPixels{{2, 2}, "ab"}), "a format that jsb cannot read"},
      {textureOf(Canvas{{1, 9000}, {}}), "a label's canvas is 1 by 9000"}};
  for (const auto& [texture, cause] : cases) {
    const Mesh mesh = quad(0, 0, 128, 128, kWhite, kReplacing, texture);
    const Picture picture = painted({1, 1}, {mesh, mesh});
    BOOST_TEST(picture.bitmap.pixels[0] == pixelOf(255, 0, 255, 255));
    BOOST_TEST_REQUIRE(picture.omissions.size() == 1);
    BOOST_TEST(contains(picture.omissions[0], cause));
  }
  for (const char* name : {"plain.png", "plain.jpg", "progressive.jpg", "alpha.webp", "lossless.webp"}) {
    BOOST_TEST((decodeImage(name, seeds.at(name)).size == inspectImage(name, seeds.at(name)).size), name);
  }
}

BOOST_AUTO_TEST_CASE(a_texture_may_be_premultiplied_or_another_list) {
  const auto half = textureOf(RawPixels{{1, 1}, "\xC8\x64\x02\x80"}, true);
  const auto nested = textureOf(DrawList{{1, 1}, {quad(0, 0, 1, 1, kWhite, kReplacing, half)}, {"an inner omission"}});
  const Picture picture = painted({1, 1}, {quad(0, 0, 1, 1, kWhite, kReplacing, nested)});
  BOOST_TEST(picture.bitmap.pixels[0] == pixelOf(100, 50, 1, 128));
  BOOST_TEST(picture.omissions == std::vector<std::string>{"an inner omission"});
}

BOOST_AUTO_TEST_CASE(the_cache_keeps_to_its_bound_and_a_picture_to_four_times_that) {
  const std::string png = encodeImage(ImageFormat::Png, Bitmap({100, 100}));
  int reads = 0;
  const ReadFile read = [&](const std::string&) { return ++reads, png; };
  std::vector<Mesh> meshes;
  while (meshes.size() < 11) meshes.push_back(quad(0, 0, 1, 1, kWhite, {}, textureOf(ImageFile{"a.png"})));
  Painter painter(100'000);
  for (const int index : {0, 1, 0, 2, 0}) painter.paint({{1, 1}, {meshes[index]}}, read);
  BOOST_TEST(reads == 3);
  BOOST_TEST(
      contains(painter.paint({{1, 1}, meshes}, read).omissions.at(0), "past the limit on the textures of one picture"));
  BOOST_TEST(painter.cachedBytes() <= 100'000);
}

BOOST_AUTO_TEST_CASE(text_comes_from_the_fonts_that_jsb_carries) {
  for (const char32_t* text : {U"A", U"Ж", U"字", U"あ", U"한"}) {
    BOOST_TEST(written(text).omissions.empty());
    BOOST_TEST(inkOf(written(text)) > 60);
  }
  BOOST_TEST(inkOf(written(U" ")) == 0);
  BOOST_TEST(inkOf(written(U"I", 6)) > 2 * inkOf(written(U"I")));
  BOOST_TEST(written(U"🙂").omissions.at(0) == "no font has the character U+1F642, so it is drawn as a box");
  BOOST_TEST(inkOf(written(U"🙂")) > 0);
  BOOST_TEST(written(U"A", 0, "a.ttf").omissions.at(0) == "a.ttf: there is no such file, so a system font stands in");
}

BOOST_AUTO_TEST_CASE(a_shaped_line_is_in_the_order_of_its_directions) {
  SystemFonts fonts;
  const auto fromLeft = [&](std::u32string_view text) {
    std::u32string characters;
    for (const Line::Glyph& glyph : shapedLine(text, nullptr, fonts).glyphs) characters += glyph.character;
    return characters;
  };
  BOOST_TEST((fromLeft(U"אב 12 cd!") == U"!cd 12 בא"));
  BOOST_TEST((fromLeft(U"cd אב 12!") == U"cd 12 בא!"));
  BOOST_TEST(shapedLine(U"א(", nullptr, fonts).glyphs.at(0).index == fonts.latin().glyphOf(')'));
  // This vowel is typed after its consonant, and written before it.
  BOOST_TEST(shapedLine(U"कि", nullptr, fonts).glyphs.at(1).index == fonts.beyondLatin(U'क')->glyphOf(U'क'));
}

BOOST_AUTO_TEST_CASE(a_tower_of_marks_is_shaped_in_time, *boost::unit_test::timeout(30)) {
  SystemFonts fonts;
  BOOST_TEST(shapedLine(U"م" + std::u32string(200'000, U'\u064e'), nullptr, fonts).glyphs.size() == 200'001);
}

BOOST_AUTO_TEST_CASE(shaped_text_has_a_box_only_for_what_no_font_has) {
  const auto omissionsOf = [](std::u32string text) {
    const Canvas canvas{{64, 32}, {{.y = 24, .width = 64, .height = 24, .text = std::move(text), .isShaped = true}}};
    const Picture picture = painted({64, 32}, {quad(0, 0, 64, 32, kWhite, kReplacing, textureOf(canvas))});
    BOOST_TEST(inkOf(picture) > 60);
    return picture.omissions;
  };
  BOOST_TEST(omissionsOf(U"مرحبا שלום สวัสดี नमस्ते বাংলা தமிழ் ខ្មែរ မြန်မာ ქართული አማርኛ 字 A\u200f\u2067").empty());
  BOOST_TEST(omissionsOf(U"ก🙂") ==
             std::vector<std::string>{"no font has the character U+1F642, so it is drawn as a box"});
}

BOOST_AUTO_TEST_CASE(a_halved_picture_has_the_mean_of_each_four_pixels) {
  Bitmap image({4, 2});
  image.pixels = {0, 100, 8, 8, 100, 200, 8, 8};
  BOOST_TEST(halved(image).pixels == (std::vector<Pixel>{100, 8}));
}

BOOST_AUTO_TEST_CASE(a_png_gives_back_its_pixels) {
  std::mt19937 random(5);
  const Bitmap image = noise({33, 17}, random);
  BOOST_TEST(decodeImage("a.png", encodeImage(ImageFormat::Png, image)).pixels == image.pixels);
}
