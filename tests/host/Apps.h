#pragma once

#include "tests/creator3/Support.h"

namespace jsb::testing {

/// `attributes` are those of <application>, and `before` stands ahead of it.
inline std::string manifestWith(std::string_view children, std::string_view attributes = "",
                                std::string_view before = "") {
  return concat(R"(<manifest xmlns:android="http://schemas.android.com/apk/res/android" package="org.example.game">)",
                before, "<application ", attributes, '>', children, "</application></manifest>");
}

/// The files that Android's own tool makes of a manifest and of a folder `res`, for an APK or for a bundle's module.
inline Tree linkedApp(const std::string& manifest, bool isForBundle, const Tree& resources = {}) {
  const Scratch scratch;
  const auto perform = [](const Arguments& command) {
    const Outcome outcome = run(command);
    BOOST_TEST_REQUIRE(outcome.status == 0, outcome.err);
  };
  Arguments link{"aapt2",      "link",
                 "--manifest", scratch.write("AndroidManifest.xml", manifest),
                 "-I",         "/usr/share/android-framework-res/framework-res.apk",
                 "-o",         scratch / "linked.zip"};
  if (isForBundle) link.emplace_back("--proto-format");
  if (!resources.empty()) {
    perform({"aapt2", "compile", "--dir", scratch.writeFolder("res", resources), "-o", scratch / "res.zip"});
    link.push_back(scratch / "res.zip");
  }
  perform(link);
  perform({"unzip", "-q", scratch / "linked.zip", "-d", scratch / "linked"});
  return readTree(scratch / "linked");
}

inline Tree within(std::string_view folder, const Tree& game, Tree beside) {
  for (const auto& [name, bytes] : game) beside[concat(folder, name)] = bytes;
  return beside;
}

}  // namespace jsb::testing
