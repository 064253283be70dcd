#include "tests/app/check/Build.h"

using namespace jsb;
using namespace jsb::testing;

namespace {

nlohmann::json sizesOf(const Build& build) {
  const Scratch scratch;
  const Outcome outcome = build.check({"--report", scratch / "report.json"});
  BOOST_TEST_REQUIRE(outcome.status == 0, outcome.err);
  return nlohmann::json::parse(scratch.read("report.json")).at("sizes");
}

nlohmann::json rowNamed(const nlohmann::json& rows, const std::string& name) {
  const auto found = std::ranges::find_if(rows, [&](const nlohmann::json& row) { return row["name"] == name; });
  BOOST_TEST_REQUIRE((found != rows.end()), name << " is not in " << rows);
  return *found;
}

}  // namespace

BOOST_AUTO_TEST_CASE(each_file_counts_once_under_a_name_that_has_no_hash) {
  Build build;
  const std::string image = imageOf(ImageFormat::Png, 16);
  const std::string file = "native/14/14000000-0000-0000-0000-000000000000.1a2b3.png";
  build.files["assets/main/" + file] = image;
  const std::string uuid = build.add("art/coin", {{"type", "cc.Texture2D"}, {"native", file}});
  build.files["assets/main/index.0f9e8.jsc"] = "12345";
  build.files["assets/main/import/0a/0a1b2c3d4.77777.json"] = "[]";
  const nlohmann::json sizes = sizesOf(build);

  BOOST_TEST(rowNamed(sizes["assets"], "main/art/coin") ==
             nlohmann::json({{"name", "main/art/coin"},
                             {"bundle", "assets/main"},
                             {"type", "cc.Texture2D"},
                             {"bytes", image.size() + build.files[Build::fileOf(uuid)].size()}}));
  BOOST_TEST(rowNamed(sizes["assets"], "assets/main/index.js")["bytes"] == 5);
  BOOST_TEST(rowNamed(sizes["assets"], "(packs of several assets)")["bytes"] == 2);
  std::uint64_t left = 0;
  for (const auto& [name, bytes] : build.files) left += bytes.size();
  for (const nlohmann::json& row : sizes["assets"]) left -= row["bytes"].get<std::uint64_t>();
  BOOST_TEST(left == 0U);
  const Scratch scratch;
  BOOST_TEST(sizes["packageBytes"] == readFile(scratch.writeApk("game.apk", build.files)).size());
}

BOOST_AUTO_TEST_CASE(texture_memory_counts_the_format_and_the_mipmaps_that_a_phone_makes) {
  Build build;
  const auto addTexture = [&](const std::string& file, const std::string& bytes) {
    build.files["assets/main/native/" + file] = bytes;
    build.add(file, {{"type", "cc.Texture2D"}, {"native", "native/" + file}, {"fields", {{"genMipmaps", true}}}});
  };
  addTexture("even.png", imageOf(ImageFormat::Png, 16));
  addTexture("odd.png", imageOf(ImageFormat::Png, 12));
  addTexture("blocks.astc", readFile(sourcePath("tests/fuzz/seeds/image/8x6.astc")));
  const nlohmann::json sizes = sizesOf(build);

  const int even = 4 * (16 * 8 + 8 * 4 + 4 * 2 + 2 * 1 + 1);
  BOOST_TEST(rowNamed(sizes["textures"], "main/even.png")["bytes"] == even);
  BOOST_TEST(rowNamed(sizes["textures"], "main/odd.png")["bytes"] == 4 * 12 * 8);
  BOOST_TEST(rowNamed(sizes["textures"], "main/blocks.astc")["bytes"] == 4 * 4 * 16);
  BOOST_TEST(sizes["textureBytes"] == even + 4 * (12 + 16 + 32) * 8 + 4 * 4 * 16);
}
