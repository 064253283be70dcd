#include "app/OutputFile.h"

#include <fcntl.h>
#include <unistd.h>

#include <cstdio>
#include <filesystem>

#include "runtime/base/File.h"
#include "runtime/base/Text.h"

namespace jsb {

void writeOutputFile(const std::string& path, std::string_view text) {
  std::fflush(stdout);
  std::error_code ignored;  // Opening the file says what is wrong.
  for (const int stream : {STDOUT_FILENO, STDERR_FILENO}) {
    if (std::filesystem::equivalent(path, concat("/dev/fd/", stream), ignored)) return writeAll(stream, text, path);
  }
  writeAll(openFile(path, O_WRONLY | O_CREAT | O_TRUNC).get(), text, path);
}

void writeOutputFileAndFolders(const std::string& path, std::string_view text) {
  std::error_code ignored;  // The write says what is wrong.
  std::filesystem::create_directories(std::filesystem::path(path).parent_path(), ignored);
  writeOutputFile(path, text);
}

}  // namespace jsb
