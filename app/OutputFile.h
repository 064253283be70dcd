#pragma once

#include <string>
#include <string_view>

namespace jsb {

/// Makes the folders that a file lacks. It does not fail, since the write that follows says what is wrong.
void makeFoldersFor(const std::string& path);

/// Writes a file that the user named, after making the folders that it lacks. It is written in place, so it may be a
/// pipe, a device or a link. If standard output or error already leads there, the text follows theirs. Throws
/// jsb::Error.
void writeOutputFile(const std::string& path, std::string_view text);

/// Throws now what that would throw at the end of a long run, and leaves the file as it is. An empty path passes.
void checkOutputFile(const std::string& path);

/// Keeps an earlier run's report from passing for that of a run that is killed.
void emptyOutputFile(const std::string& path);

}  // namespace jsb
