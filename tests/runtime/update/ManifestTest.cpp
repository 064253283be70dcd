#include <random>

#include "runtime/base/Text.h"
#include "tests/runtime/update/Release.h"
#include "tests/support/Checks.h"

using namespace jsb;
using namespace jsb::testing;

namespace {

Manifest parsed(const std::string& text) { return Manifest::parse(text, "/root", "m"); }

std::string parseError(const std::string& text) {
  return errorOf([&] { parsed(text); });
}

}  // namespace

BOOST_AUTO_TEST_SUITE(manifests)

BOOST_AUTO_TEST_CASE(known_keys_are_read_and_the_rest_ignored) {
  const Manifest manifest = parsed(R"({"version": "1.2", "packageUrl": "http://a.test/p", "remoteVersionUrl": 5,
    "own": {"version": "9", "assets": {"x": {}}, "x": {"md5": "no"}}, "searchPaths": ["a", 1, ["no"], "b/"],
    "assets": {"plain": {}, "wrong": 3, "odd": {"size": "9", "md5": 7, "compressed": 1, "more": {"md5": "no"}},
               "full": {"md5": "m", "size": 5000000001, "compressed": true, "path": "d/f.zip"},
               "list": [{"md5": "no"}]}})");
  BOOST_TEST(manifest.version == "1.2");
  BOOST_TEST(manifest.packageUrl == "http://a.test/p/");
  BOOST_TEST(manifest.remoteVersionUrl == "");
  BOOST_TEST(formatStringList(manifest.fullSearchPaths()) == R"(["/root/","/root/b/","/root/a/"])");
  std::string assets;
  for (const auto& [name, asset] : manifest.assets) {
    assets += concat(name, ':', asset.path, ',', asset.md5, ',', asset.size, asset.compressed ? ",zip " : " ");
  }
  BOOST_TEST(assets == "full:d/f.zip,m,5000000001,zip odd:odd,,0 plain:plain,,0 ");
  BOOST_TEST(parsed("{}").loaded);
}

BOOST_AUTO_TEST_CASE(are_read_as_people_save_them) {
  BOOST_TEST(parsed("\xEF\xBB\xBF{\r\n\t\"version\": \"版本\"\r\n}").version == "版本");
  BOOST_TEST(contains(parseError(std::string("\xFF\xFE{\0}\0", 6)), "m: not UTF-8 JSON"));
  BOOST_TEST(contains(parseError("{\n\"version\": \"1\",\n}"), "line 3"));
  BOOST_TEST(contains(parseError(""), "m: not UTF-8 JSON: parse error at line 1, column 1"));
  BOOST_TEST(parseError("[{}]") == "m: not a JSON object");
}

BOOST_AUTO_TEST_CASE(past_a_limit_are_refused) {
  const auto nested = [](std::size_t arrays) {
    return "{\"a\":" + std::string(arrays, '[') + std::string(arrays, ']') + "}";
  };
  BOOST_TEST(parseError(nested(63)) == "");
  BOOST_TEST(parseError(nested(1'000'000)) == "m: nested deeper than the limit of 64");
  BOOST_TEST(parseError(std::string(kMaxManifestBytes + 1, ' ')) ==
             "m: larger than the limit of 64 MiB for a manifest");
  std::string searchPaths = R"({"searchPaths": ["last")";
  for (int count = 1; count < 1000; ++count) searchPaths += R"(, "")";
  BOOST_TEST(parseError(searchPaths + "]}") == "");
  BOOST_TEST(parseError(searchPaths + R"(, ""]})") == "m: it lists more than the limit of 1000 search paths");
  std::string assets = R"({"assets": {)";
  for (std::size_t index = 0; index <= kMaxManifestAssets; ++index) assets += concat('"', 1'000'000 + index, "\":{},");
  BOOST_TEST(parseError(assets) == "m: it lists more than the limit of 1000000 assets");
}

BOOST_AUTO_TEST_CASE(versions_compare_by_number_else_by_byte) {
  using Pair = std::pair<const char*, const char*>;
  for (const auto& [older, newer] : {Pair{"1.9", "1.10"}, Pair{"1", "1.0.0.1"}, Pair{"v10", "v9"}, Pair{"", "0"},
                                     Pair{"2", "a"}, Pair{"1.2-rc", "1.3"}, Pair{"20240101120000", "20240101120001"}}) {
    BOOST_TEST(compareVersions(older, newer) < 0, older << " < " << newer);
    BOOST_TEST(compareVersions(newer, older) > 0, newer << " > " << older);
  }
  BOOST_TEST(compareVersions("1.0", "1.0.0") == 0);
  BOOST_TEST(compareVersions("1.2.3.4.5", "1.2.3.4.6") == 0);
}

BOOST_AUTO_TEST_CASE(a_diff_applied_to_one_manifest_gives_the_other) {
  std::mt19937 random(5);
  const auto randomManifest = [&] {
    Manifest manifest;
    for (auto count = random() % 12; count > 0; --count) {
      const std::string name = concat(random() % 12);
      manifest.assets[name] = {name, concat(random() % 2)};
    }
    return manifest;
  };
  for (int round = 0; round < 300; ++round) {
    Manifest from = randomManifest();
    Manifest to = randomManifest();
    const ManifestDiff diff = diffManifests(from, to);
    for (const auto& name : diff.removed) BOOST_REQUIRE(from.assets.erase(name) == 1U);
    for (const auto& name : diff.added) BOOST_REQUIRE(from.assets.emplace(name, to.assets.at(name)).second);
    for (const auto& name : diff.changed) {
      BOOST_REQUIRE(std::exchange(from.assets.at(name), to.assets.at(name)).md5 != to.assets.at(name).md5);
    }
    from.listsAssets = to.listsAssets = true;
    BOOST_REQUIRE(formatManifest(from) == formatManifest(to));
  }
}

BOOST_AUTO_TEST_CASE(are_written_in_order_with_dot_files) {
  const Scratch scratch;
  scratch.writeFolder("", {{"b/é \"q\".js", "abc"}, {".hidden", ""}});
  for (int time = 0; time < 2; ++time) writeManifests(scratch.path(), "1.1", "https://update.test/v");
  const std::string head = R"({
  "version": "1.1",
  "packageUrl": "https://update.test/v/",
  "remoteManifestUrl": "https://update.test/v/project.manifest",
  "remoteVersionUrl": "https://update.test/v/version.manifest")";
  BOOST_TEST(scratch.read("version.manifest") == head + "\n}\n");
  BOOST_TEST(scratch.read("project.manifest") == head + R"(,
  "assets": {
    ".hidden": {"size": 0, "md5": "d41d8cd98f00b204e9800998ecf8427e"},
    "b/é \"q\".js": {"size": 3, "md5": "900150983cd24fb0d6963f7d28e17f72"}
  },
  "searchPaths": []
}
)");
}

BOOST_AUTO_TEST_CASE(are_not_written_for_files_that_no_game_could_fetch) {
  const auto refusal = [](const std::string& name, const std::string& url = kUpdateUrl) {
    const Scratch scratch;
    scratch.write("update/" + name, "");
    if (name == "linker") std::filesystem::create_symlink(scratch.write("secret", ""), scratch / "update/link");
    std::string error = errorOf([&] { writeManifests(scratch / "update", "1", url); });
    BOOST_TEST(!scratch.has("update/version.manifest"));
    return error;
  };
  BOOST_TEST(contains(refusal("caf\xE9"), "is not UTF-8"));
  BOOST_TEST(contains(refusal("a%20b"), "a%20b: its name reads as a URL escape"));
  BOOST_TEST(contains(refusal("project.manifest.temp"), "the updater keeps this name"));
  BOOST_TEST(contains(refusal("linker"), "link: a link to a folder, or to a file elsewhere"));
  BOOST_TEST(contains(refusal("a", "update.test"), "not the HTTP or HTTPS URL"));
}

BOOST_AUTO_TEST_SUITE_END()
