// Encrypted scripts and source maps.

#include <jsb/FileUtils.h>
#include <libdeflate.h>

#include <random>

#include "runtime/base/Handle.h"
#include "runtime/jsc/Jsc.h"
#include "runtime/jsc/ScriptSource.h"
#include "runtime/sourcemap/StackMapper.h"
#include "tests/device/Encrypt.h"
#include "tests/device/Support.h"

using namespace jsb;
using namespace jsb::testing;

namespace {

std::string fromHex(const std::string& digits) {
  std::string bytes;
  for (std::size_t i = 0; i < digits.size(); i += 2)
    bytes += static_cast<char>(std::stoi(digits.substr(i, 2), nullptr, 16));
  return bytes;
}

std::string gzip(std::string_view text) {
  const Handle<libdeflate_compressor, libdeflate_free_compressor> deflater(libdeflate_alloc_compressor(1));
  std::string packed(text.size() / 4 + 4096, '\0');
  packed.resize(libdeflate_gzip_compress(deflater.get(), text.data(), text.size(), packed.data(), packed.size()));
  return packed;
}

std::string decodeError(std::string_view bytes, std::string_view key) {
  return errorOf([&] { decodeJsc("a.jsc", bytes, key); });
}

struct Scripts {
  Scratch scratch;
  FileUtils files;
  ScriptSource source{files, "key"};
  LogCapture log;

  void ship(const Tree& package) { files.setPackage(Package::open(scratch.writeFolder("game", package))); }
  void patch(const Tree& update) {
    scratch.writeFolder("patch", update);
    files.addSearchPath(scratch / "patch", true);
  }
  std::string mapped(std::string_view stack) { return StackMapper(files, source).map(stack); }
};

/// Line 1 of the script comes from ui/Menu.ts 1:1 up to column 10, from 5:3 up to column 20, and then from no source.
/// Line 3 comes from ui/Shop.ts 22:3.
constexpr std::string_view kMap = R"({"version": 3, "sourceRoot": "ui", "sources": ["Menu.ts", "Shop.ts"],
  "sourcesContent": [null, "buy();"], "names": ["x"], "mappings": "AAAA,UAIEA,U;;ACiBA"})";

}  // namespace

BOOST_AUTO_TEST_SUITE(jsc)

BOOST_AUTO_TEST_CASE(the_test_vectors_decrypt) {
  BOOST_TEST(decodeJsc("a", fromHex("efcd702e12926cd0719420cf089bfd9d"), "secret") == "var a = 1;");
  BOOST_TEST(decodeJsc("a", fromHex("92db1f2ccb13281eb207608991f35388"), "0123456789abcdefEXTRA") == "var a = 1;");
  BOOST_TEST(decodeJsc("a", fromHex("92db1f2ccb13281eb207608991f35388"), "0123456789abcdef") == "var a = 1;");
  BOOST_TEST(decodeJsc("a", fromHex("5bf4d0637899c29ea75b7eaf4cd83e59"), "") == "var a = 1;");
}

BOOST_AUTO_TEST_CASE(every_length_comes_back_plain_and_gzipped) {
  std::mt19937 random(1);
  for (std::string text; text.size() < 260; text += static_cast<char>(random() % 128)) {
    BOOST_TEST(decodeJsc("a", encryptScript(text, "k"), "k") == text);
    BOOST_TEST(decodeJsc("a", encryptScript(gzip(text), "k"), "k") == text);
  }
  const std::string repetitive(1 << 20, ' ');
  BOOST_TEST((decodeJsc("a", encryptScript(gzip(repetitive), "k"), "k") == repetitive));
}

BOOST_AUTO_TEST_CASE(a_bad_file_or_key_is_named) {
  const std::string good = encryptScript("var a = 1;", "k");
  BOOST_TEST(decodeError(good, "") == "a.jsc: the file is encrypted and no key was given");
  BOOST_TEST(decodeError(good, "other") == "a.jsc: cannot decrypt it; the key is wrong, or the file is damaged");
  for (const char* key : {"k\r", "k ", "\"k\"", "\xEF\xBB\xBFk"})
    BOOST_TEST(contains(decodeError(good, key), "The key has white space, a quote or a byte-order mark in it"));
  BOOST_TEST(decodeError("", "k") == "a.jsc: the file is empty");
  BOOST_TEST(decodeError(good.substr(1), "k") == "a.jsc: the file is cut short, or is not encrypted with XXTEA");
}

BOOST_AUTO_TEST_CASE(gzip_cut_short_at_any_point_is_refused) {
  const std::string packed = gzip(smallGame().at("src/project.js"));
  for (std::size_t length = 2; length < packed.size(); ++length) {
    BOOST_TEST(decodeError(encryptScript(packed.substr(0, length), "k"), "k") ==
               "a.jsc: its gzip data is damaged or cut short");
  }
}

BOOST_AUTO_TEST_CASE(inflating_stops_at_the_limit) {
  const std::string bomb = encryptScript(gzip(std::string(kMaxInflatedScriptBytes + 1, ' ')), "k");
  BOOST_TEST(decodeError(bomb, "k") == "a.jsc: it inflates to more than the limit of 128 MiB");
}

BOOST_FIXTURE_TEST_CASE(a_jsc_stands_in_for_any_extension_of_the_last_segment, Scripts) {
  ship({{"a.js", "plain"}, {"a.jsc", encryptScript("a", "key")}, {"v1.jsc", "trap"}, {"v1.2/main", "main"}});
  BOOST_TEST(source.locate("a.js") == "@assets/a.jsc");
  BOOST_TEST(source.read("a.js") == "a");
  BOOST_TEST(source.read("a") == "a");
  BOOST_TEST(source.read("v1.2/main") == "main");
  BOOST_TEST(source.locate("b.js") == "");
  BOOST_TEST(errorOf([&] { source.read("b.js"); }) == "b.js: no such script");
  BOOST_TEST(log.text == "");
}

BOOST_FIXTURE_TEST_CASE(a_wrong_key_does_not_fall_back_to_the_js, Scripts) {
  ship({{"a.js", "plain"}, {"a.jsc", encryptScript("a", "another key")}});
  BOOST_TEST(contains(errorOf([&] { source.read("a.js"); }), "@assets/a.jsc: cannot decrypt it"));
}

BOOST_FIXTURE_TEST_CASE(a_packaged_jsc_that_hides_an_updated_js_wins_with_a_warning, Scripts) {
  ship({{"a.jsc", encryptScript("shipped", "key")}, {"b.js", "shipped"}});
  patch({{"a.js", "updated"}, {"b.jsc", encryptScript("updated", "key")}});
  BOOST_TEST(source.read("b.js") == "updated");
  BOOST_TEST(log.text == "");
  BOOST_TEST(source.read("a.js") == "shipped");
  BOOST_TEST(contains(log.text, "@assets/a.jsc hides " + scratch / "patch/a.js"));
}

BOOST_FIXTURE_TEST_CASE(a_js_stands_in_for_a_missing_jsc_with_an_error, Scripts) {
  ship({{"index.js", "plain"}});
  BOOST_TEST(source.read("index.jsc") == "plain");
  BOOST_TEST(log.text == "index.jsc is missing, and a phone would not load @assets/index.js in its place\n");
}

BOOST_AUTO_TEST_CASE(a_wholly_encrypted_game_runs_only_with_its_key) {
  Tree game;
  for (const auto& [name, bytes] : smallGame()) {
    if (!name.ends_with(".js")) {
      game[name] = bytes;
    } else {
      game[name + "c"] = encryptScript(name.starts_with("src/") ? gzip(bytes) : bytes, "secret");
    }
  }
  const Scratch scratch;
  const std::string apk = scratch.writeApk("game.apk", game);
  BOOST_TEST(runJsb({"run", apk, "--key", "secret"}).status == 0);
  BOOST_TEST(runJsb({"run", apk}, {.environment = {"JSB_KEY=secret"}}).status == 0);

  const Outcome noKey = runJsb({"run", apk});
  BOOST_TEST(noKey.status != 0);
  BOOST_TEST(contains(noKey.err, "jsb-builtin.jsc: the file is encrypted and no key was given"));
  const Outcome wrongKey = runJsb({"run", apk, "--key", "guess"});
  BOOST_TEST(wrongKey.status != 0);
  BOOST_TEST(contains(wrongKey.err, "jsb-builtin.jsc: cannot decrypt it; the key is wrong"));
}

BOOST_AUTO_TEST_CASE(a_plain_script_fails_when_a_file_that_it_requires_has_another_key) {
  const Outcome outcome = runScript("require('a.js');", {"--key", "A"}, {{"a.jsc", encryptScript("1 + 1", "B")}});
  BOOST_TEST(outcome.status == 1);
  BOOST_TEST(contains(outcome.err, "@assets/a.jsc: cannot decrypt it; the key is wrong"));
}

BOOST_AUTO_TEST_SUITE_END()

BOOST_AUTO_TEST_SUITE(source_maps)

BOOST_AUTO_TEST_CASE(a_map_gives_its_sources_and_mappings) {
  const SourceMap map = SourceMap::parse("a.map", concat("\xEF\xBB\xBF", kMap));
  BOOST_TEST(map.sources() == (std::vector<std::string>{"ui/Menu.ts", "ui/Shop.ts"}));
  BOOST_TEST(map.sourceContent(0) == "");
  BOOST_TEST(map.sourceContent(1) == "buy();");
  BOOST_TEST(map.mappings().size() == 4U);
  BOOST_TEST(map.find(0, 9)->line == 0);
  BOOST_TEST(map.find(0, 10)->line == 4);
  BOOST_TEST(!map.find(0, 20));
  BOOST_TEST(!map.find(1, 0));
}

BOOST_FIXTURE_TEST_CASE(sections_are_shifted_to_their_offsets, Scripts) {
  const auto section = [](int line, int column, std::string_view map) {
    return concat(R"({"offset": {"line": )", line, R"(, "column": )", column, R"(}, "map": )", map, '}');
  };
  const auto index = [](std::string_view sections) { return concat(R"({"sections": [)", sections, "]}"); };
  const std::string_view late = R"({"sources": ["Late.ts"], "mappings": "EACA"})";
  ship({{"a.js", ""},
        {"a.js.map", index(concat(section(1, 100, kMap), ',', section(3, 40, index(section(0, 10, late)))))}});
  for (const auto& [built, source] : std::map<std::string, std::string>{{"2:100", "@assets/a.js:2:100"},
                                                                        {"2:101", "ui/Menu.ts:1:1"},
                                                                        {"2:111", "ui/Menu.ts:5:3"},
                                                                        {"4:1", "ui/Shop.ts:22:3"},
                                                                        {"4:52", "@assets/a.js:4:52"},
                                                                        {"4:53", "Late.ts:2:1"}}) {
    BOOST_TEST(mapped("at @assets/a.js:" + built) == "at " + source);
  }

  std::string opening;
  std::string closing;
  for (int depth = 0; depth < 20'000; ++depth) {
    opening += R"({"sections": [{"offset": {"line": 1, "column": 0}, "map": )";
    closing += "}]}";
  }
  BOOST_TEST(SourceMap::parse("a.map", concat(opening, late, closing)).find(20'000, 2)->line == 1);
}

BOOST_AUTO_TEST_CASE(a_damaged_map_is_named) {
  const auto problemOf = [](const std::string& json) { return errorOf([&] { SourceMap::parse("a.map", json); }); };
  BOOST_TEST(problemOf(R"({"mappings":")" + std::string(1000, 'A')) ==
             "a.map: cannot use the source map: it is not JSON, or is cut short, at byte 1014");
  BOOST_TEST(contains(problemOf(R"({"sources":["a"],"mappings":"AAggggggBA"})"), "the limit of 1048576 lines"));
  BOOST_TEST(contains(problemOf(R"({"sections":[{"url":"b.map"}]})"), "a section lacks its `map`"));
  BOOST_TEST(contains(problemOf(R"({"sections":[{"offset":{"line":-1,"column":0},"map":{}}]})"), "out of range"));
  for (const char* json :
       {"", "[]", "{}", R"({"sources":[],"mappings":"AAAA"})", R"({"sources":["a"],"mappings":"AA"})",
        R"({"sources":["a"],"mappings":"D"})", R"({"sources":["a"],"mappings":"//////////A"})"}) {
    BOOST_TEST(contains(problemOf(json), "a.map: cannot use the source map: "));
  }
}

BOOST_FIXTURE_TEST_CASE(only_the_frames_that_a_map_covers_change, Scripts) {
  ship({{"my (1)/a.js", "code\r\n//# sourceMappingURL=maps/1.map \r\n"},
        {"my (1)/maps/1.map", std::string(kMap)},
        {"b.js", ""}});
  BOOST_TEST(mapped("Error: see @assets/my (1)/a.js:1:1\n"
                    "    at Menu.start (@assets/my (1)/a.js:1:12)\n"
                    "    at @assets/my (1)/a.js:3:7\n"
                    "    at @assets/my (1)/a.js:2:1\n"
                    "    at f (@assets/b.js:1:1)\n"
                    "    at Array.map (<anonymous>)") ==
             "Error: see @assets/my (1)/a.js:1:1\n"
             "    at Menu.start (ui/Menu.ts:5:3)\n"
             "    at ui/Shop.ts:22:3\n"
             "    at @assets/my (1)/a.js:2:1\n"
             "    at f (@assets/b.js:1:1)\n"
             "    at Array.map (<anonymous>)");
}

BOOST_FIXTURE_TEST_CASE(a_map_may_be_inline_or_lie_beside_an_encrypted_script, Scripts) {
  // {"sources":["In.ts"],"mappings":"AACA"}
  ship({{"a.js",
         "//# sourceMappingURL=data:application/json;base64,eyJzb3VyY2VzIjpbIkluLnRzIl0sIm1hcHBpbmdzIjoiQUFDQSJ9"},
        {"b.jsc", encryptScript("code", "key")},
        {"b.js.map", std::string(kMap)},
        {"c.js", ""},
        {"c.js.map", "{"}});
  BOOST_TEST(mapped("at @assets/a.js:1:1") == "at In.ts:2:1");
  BOOST_TEST(mapped("at @assets/b.jsc:1:1") == "at ui/Menu.ts:1:1");
  BOOST_TEST(mapped("at @assets/c.js:1:1") == "at @assets/c.js:1:1");
  BOOST_TEST(contains(log.text, "@assets/c.js.map: cannot use the source map"));
}

BOOST_AUTO_TEST_CASE(a_failed_run_shows_the_mapped_stack) {
  const Outcome outcome = runScript("\n\nthrow new Error('sold out');", {}, {{"main.js.map", std::string(kMap)}});
  BOOST_TEST(outcome.status == 1);
  BOOST_TEST(contains(outcome.err, "at ui/Shop.ts:22:3"));
}

BOOST_AUTO_TEST_SUITE_END()
