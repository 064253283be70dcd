#include <jsb/Error.h>
#include <jsb/sebind.h>

#include <filesystem>
#include <nlohmann/json.hpp>

#include "bindings/Parts.h"
#include "runtime/base/File.h"
#include "runtime/base/Text.h"

namespace jsb {
namespace {

constexpr std::string_view kSpinePackage = "@esotericsoftware/spine-core";

/// Looks as Node does, from the working folder and then from the game's package. Empty if there is none.
std::filesystem::path findSpinePackage(const std::string& gamePath) {
  std::error_code ignored;
  for (const std::string& start : {std::string("."), gamePath}) {
    for (auto folder = std::filesystem::canonical(start, ignored); !folder.empty(); folder = folder.parent_path()) {
      if (auto root = folder / "node_modules" / kSpinePackage; exists(root / "package.json", ignored)) return root;
      if (!folder.has_relative_path()) break;
    }
  }
  return {};
}

/// Throws a jsb::Error that says what the project has in its place.
std::string readSpineRuntime(const std::string& gamePath, const std::string& version) {
  const std::filesystem::path root = findSpinePackage(gamePath);
  if (root.empty()) throw Error("it is not installed");
  const auto manifest = nlohmann::json::parse(readFile(root / "package.json"), nullptr, false);
  const std::string installed = manifest.contains("version") ? manifest["version"].dump() : "unknown";
  if (!installed.starts_with(concat('"', version, '.')))
    throw Error(concat(root.native(), " has the version ", installed));
  return readFile(root / "dist/iife/spine-core.js");
}

}  // namespace

se::Value bindSpineCore(se::ScriptEngine& engine, HostLink& link) {
  return sebind::object_("spine-core").function("load", [&engine, &link](const std::string& version) {
    std::string source;
    try {
      source = readSpineRuntime(link.packagePath, version);
    } catch (const Error& error) {
      link.refusal =
          concat("the build has the Spine ", version, " module, which jsb plays through Spine's own runtime, but ",
                 error.what(), ". Install it in your project, under your Spine licence: npm install --save-dev ",
                 kSpinePackage, "@~", version);
      throw Error(link.refusal);
    }
    return engine.compileFunction(source + "\nreturn spine;", "", concat("jsb:", kSpinePackage)).toObject()->invoke({});
  });
}

}  // namespace jsb
