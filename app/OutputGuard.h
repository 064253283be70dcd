#pragma once

#include <filesystem>
#include <string>
#include <vector>

// Keeps jsb's outputs from replacing what belongs to the user.
namespace jsb {

/// Whether a file may be written there with nothing lost: there is none, or it is one that jsb wrote. Each kind of
/// output is known by its content, so this holds for a folder that was copied or restored too.
bool isFreeForOutput(const std::filesystem::path& path);

/// Throws a jsb::Error unless the path is free. `option` is the one that names its folder.
void checkFreeForOutput(const std::filesystem::path& path, const std::string& option);

/// Puts a first line on a script that jsb writes. Once anybody has changed the script, it is theirs.
std::string signedScript(const std::string& script);
/// Whether `jsb explore` wrote the text in the format that states no options.
bool isFirstFormatOfExplore(std::string_view script);

/// A file or folder that the command line names.
struct NamedPath {
  /// The option, or the argument's name.
  std::string role;
  std::filesystem::path path;
};

/// Throws a jsb::Error if an output would replace an input, a file in an input's folder, or another output.
void checkOutputs(const std::vector<NamedPath>& outputs, const std::vector<NamedPath>& inputs);

}  // namespace jsb
