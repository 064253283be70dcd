#include "app/OutputGuard.h"

#include <libdeflate.h>

#include <algorithm>
#include <array>

#include "runtime/base/Attempt.h"
#include "runtime/base/File.h"
#include "runtime/base/Text.h"
#include "runtime/media/ImageDecoder.h"
#include "runtime/media/ImageWriter.h"

namespace jsb {
namespace {

namespace fs = std::filesystem;

bool isOwnOutput(const std::string& bytes) {
  constexpr std::array kBeginnings{"{\n  \"ok\": ", "<?xml version=\"1.0\"?>\n<testsuites name=\"jsb test\"",
                                   "TAP version 13\n1..", "TN:jsb", "<!-- jsb compare -->\n"};
  // A picture has no room for a mark, but no other program packs its pixels to the very same bytes.
  if (bytes.starts_with("\x89PNG")) return encodeImage(ImageFormat::Png, decodeImage("", bytes)) == bytes;
  if (bytes.starts_with("<!doctype html>")) return bytes.find("<title>jsb ") != std::string::npos;
  return bytes.empty() || isFirstFormatOfExplore(bytes) || bytes == signedScript(bytes.substr(bytes.find('\n') + 1)) ||
         std::ranges::any_of(kBeginnings, [&](const char* beginning) { return bytes.starts_with(beginning); });
}

bool isSourceOrSnapshot(const fs::path& path) {
  constexpr std::array kEndings{".js", ".jsc", ".mjs", ".cjs", ".ts", ".mts", ".cts", ".snap"};
  return std::ranges::count(kEndings, path.extension().native()) > 0;
}

bool liesIn(const fs::path& file, const fs::path& folder) {
  std::error_code ignored;
  for (fs::path place = fs::canonical(file, ignored); place.has_relative_path();) {
    if (fs::equivalent(place = place.parent_path(), folder, ignored)) return true;
  }
  return false;
}

bool wouldReplace(const fs::path& output, const NamedPath& input) {
  std::error_code ignored;
  if (fs::equivalent(output, input.path, ignored)) return true;
  // Tests and a lone script lie among all kinds of files, and load scripts from anywhere.
  if (input.role == "PATH" || isSourceOrSnapshot(input.path)) return isSourceOrSnapshot(output);
  return liesIn(output, input.path) && !isFreeForOutput(output);
}

}  // namespace

bool isFreeForOutput(const fs::path& path) {
  std::error_code ignored;
  if (!fs::exists(fs::symlink_status(path, ignored))) return true;
  // What cannot be read is not ours.
  return fs::is_regular_file(path, ignored) && valueOr(false, [&] { return isOwnOutput(readFile(path)); });
}

void checkFreeForOutput(const fs::path& path, const std::string& option) {
  std::error_code ignored;
  if (isFreeForOutput(path) || !fs::is_regular_file(path, ignored)) return;
  throw Error(concat("jsb did not write ", path.native(), ", and will not replace it; remove it, or give ", option,
                     " another folder"));
}

std::string signedScript(const std::string& script) {
  return concat("// Written by jsb, which replaces it unless you change it (checksum ",
                libdeflate_crc32(0, script.data(), script.size()), ").\n", script);
}

bool isFirstFormatOfExplore(std::string_view script) {
  return script.starts_with("// Found by `jsb explore`. Run it with `jsb test`, the same --game and the same options.");
}

void checkOutputs(const std::vector<NamedPath>& outputs, const std::vector<NamedPath>& inputs) {
  std::error_code ignored;
  for (const NamedPath& output : outputs) {
    const fs::file_status status = fs::status(output.path, ignored);
    if (fs::exists(status) && !fs::is_regular_file(status)) continue;  // A stream, or an error that comes later.
    for (const NamedPath& other : outputs) {
      const auto place = [&](const NamedPath& each) { return fs::weakly_canonical(fs::absolute(each.path), ignored); };
      if (&other < &output && place(other) == place(output))
        throw Error(concat(other.role, " and ", output.role, " both name ", output.path.native()));
    }
    for (const NamedPath& input : inputs) {
      if (fs::exists(status) && wouldReplace(output.path, input))
        throw Error(concat(output.role, " would overwrite ", output.path.native(), ", which is an input (", input.role,
                           ' ', input.path.native(), ')'));
    }
  }
}

}  // namespace jsb
