// What `jsb check` makes of the images and sounds of a build.

#include "tests/app/check/Build.h"

using namespace jsb;
using namespace jsb::testing;
using namespace std::string_literals;

namespace {

std::string seedOf(const std::string& name) { return readFile(sourcePath("tests/fuzz/seeds/" + name)); }

/// Checks the tiny game with a bundle that has an asset for each file.
Outcome checkWithContents(const Tree& contents, double statedSeconds = 0) {
  Build build;
  build.files["assets/main/native/theme.mp3"] = seedOf("sound/tone.ogg");
  build.files["src/loaders.js"] += concat("cc.Asset.prototype.duration = ", statedSeconds);
  for (const auto& [name, bytes] : contents) build.addContent(name, name, bytes);
  return build.check();
}

}  // namespace

BOOST_AUTO_TEST_SUITE(contents)

BOOST_AUTO_TEST_CASE(compressed_textures_pass_and_have_their_sizes) {
  const Outcome outcome =
      checkWithContents({{"wide.pkm", "PKM 10\0\0\x20\0\1\0\x20\0\1\0"s + std::string(1 << 20, '\0')},
                         {"a.pvr", seedOf("image/v3.pvr")},
                         {"a.astc", seedOf("image/8x6.astc")}});
  BOOST_TEST(outcome.status == 0, outcome.err);
  BOOST_TEST(contains(outcome.err, "wide.pkm) is 8192x256"));
  BOOST_TEST(contains(outcome.out, "Textures by memory\n      1.00 MiB  8192x256  "));
}

BOOST_AUTO_TEST_CASE(an_image_that_a_phone_refuses_or_shows_broken_fails) {
  const Outcome outcome = checkWithContents({{"cmyk.jpg", seedOf("image/cmyk.jpg")},
                                             {"cut.pkm", seedOf("image/etc2.pkm").substr(0, 100)},
                                             {"cut.pvr", seedOf("image/v2.pvr").substr(0, 100)},
                                             {"zero.astc", seedOf("image/8x6.astc").replace(16, 16, 16, '\0')}});
  BOOST_TEST(outcome.status == 1);
  for (const char* finding : {"cmyk.jpg): a phone does not load a CMYK JPEG", "cut.pkm): the file is cut short",
                              "cut.pvr): the file is cut short", "zero.astc): the image is damaged"}) {
    BOOST_TEST(contains(outcome.err, finding));
  }
}

BOOST_AUTO_TEST_CASE(sounds_that_play_pass_and_no_decoder_speaks) {
  const std::string mp3 = seedOf("sound/counted.mp3");
  const Outcome outcome = checkWithContents({{"trimmed.mp3", mp3.substr(0, mp3.size() - 70)},
                                             {"late.mp3", std::string(417, '\0') + mp3},
                                             {"endless.ogg", seedOf("sound/endless.ogg")},
                                             {"stray.jpg", seedOf("image/plain.jpg").insert(2, "stray")}});
  BOOST_TEST(outcome.status == 0, outcome.err);
  BOOST_TEST(contains(outcome.err, "warning: main/trimmed.mp3 (assets/main/native/trimmed.mp3) ends abruptly"));
  for (const char* noise : {"late.mp3", "endless.ogg", "Xing", "Corrupt"}) BOOST_TEST(lacks(outcome.err, noise));
}

BOOST_AUTO_TEST_CASE(a_sound_that_is_badly_cut_or_no_sound_fails) {
  const Outcome outcome = checkWithContents(
      {{"half.mp3", seedOf("sound/counted.mp3").substr(0, 1500)}, {"blank.mp3", std::string(2000, '\0')}});
  BOOST_TEST(outcome.status == 1);
  BOOST_TEST(contains(outcome.err, "half.mp3): the file is cut short"));
  BOOST_TEST(contains(outcome.err, "blank.mp3): it is no sound or video"));
}

BOOST_AUTO_TEST_CASE(the_length_in_the_build_tells_a_trimmed_mp3_from_a_cut_one) {
  std::string frames;  // Of 24 ms each, with no count.
  for (int count = 0; count < 100; ++count) frames += "\xFF\xFB\x94\xC0" + std::string(380, '\0');
  const Outcome outcome = checkWithContents(
      {{"trimmed.mp3", frames.substr(0, frames.size() - 100)}, {"half.mp3", frames.substr(0, 19000)}}, 2.4);
  BOOST_TEST(outcome.status == 1);
  BOOST_TEST(contains(outcome.err, "half.mp3): the file is cut short"));
  BOOST_TEST(lacks(outcome.err, "trimmed.mp3"));
}

BOOST_AUTO_TEST_SUITE_END()
