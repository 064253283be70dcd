#pragma once

#include <string>
#include <string_view>

namespace jsb {

/// Writes a file that the user named. It is written in place, so it may be a pipe, a device or a link.
/// If standard output or error already leads there, the text follows theirs. Throws jsb::Error.
void writeOutputFile(const std::string& path, std::string_view text);

/// The same, after making the folders that it lacks.
void writeOutputFileAndFolders(const std::string& path, std::string_view text);

}  // namespace jsb
