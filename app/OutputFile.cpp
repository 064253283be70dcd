#include "app/OutputFile.h"

#include <fcntl.h>
#include <unistd.h>

#include <cstdio>
#include <filesystem>

#include "runtime/base/Attempt.h"
#include "runtime/base/File.h"
#include "runtime/base/Text.h"

namespace jsb {

namespace {

namespace fs = std::filesystem;

std::optional<int> streamAt(const std::string& path) {
  std::error_code ignored;  // Opening the file says what is wrong.
  for (const int stream : {STDOUT_FILENO, STDERR_FILENO}) {
    if (fs::equivalent(path, concat("/dev/fd/", stream), ignored)) return stream;
  }
  return std::nullopt;
}

}  // namespace

void makeFoldersFor(const std::string& path) {
  std::error_code ignored;
  fs::create_directories(fs::path(path).parent_path(), ignored);
}

void writeOutputFile(const std::string& path, std::string_view text) {
  makeFoldersFor(path);
  const std::optional<int> stream = streamAt(path);
  if (stream) std::fflush(stdout);
  writeAll(stream ? *stream : openFile(path, O_WRONLY | O_CREAT | O_TRUNC).get(), text, path);
}

void checkOutputFile(const std::string& path) {
  std::error_code ignored;
  // The reader of a pipe would take our closing it for the end.
  if (path.empty() || fs::is_fifo(path, ignored) || fs::is_socket(path, ignored)) return;
  if (fs::exists(path, ignored)) {
    const std::optional<int> stream = streamAt(path);
    if (::write(stream ? *stream : openFile(path, O_WRONLY).get(), "", 0) < 0) throwSystemError("write", path);
    return;
  }
  const auto failure = failureOf([&] { writeOutputFile(path, "\n"); });
  fs::remove(fs::canonical(path, ignored), ignored);
  if (failure) throw Error(*failure);
}

void emptyOutputFile(const std::string& path) {
  std::error_code ignored;
  if (!streamAt(path) && fs::is_regular_file(path, ignored)) fs::resize_file(path, 0, ignored);
}

}  // namespace jsb
