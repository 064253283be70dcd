#include "app/test/FileOutput.h"

namespace jsb::test {
namespace {

constexpr std::size_t kOutputLimit = 1 << 20;

}  // namespace

void FileOutput::write(LogLevel level, std::string_view text) {
  const std::lock_guard lock(_mutex);
  if (_isSilent || _size > kOutputLimit) return;
  const char* label = level == LogLevel::Error ? "error: " : level == LogLevel::Warning ? "warning: " : "";
  std::string line = concat(label, text, '\n');
  _size += line.size();
  if (_size > kOutputLimit) line = concat("… (the output is cut at the limit of ", describeSize(kOutputLimit), ")\n");
  _recent += line;
  _channel.send(Logged{std::move(line)});
}

std::string FileOutput::takeRecent() {
  const std::lock_guard lock(_mutex);
  return std::exchange(_recent, {});
}

}  // namespace jsb::test
