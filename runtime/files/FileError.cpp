#include "runtime/files/FileError.h"

#include <cerrno>
#include <new>
#include <system_error>

#include "runtime/base/Text.h"
#include "runtime/files/Limits.h"

namespace jsb {

std::string_view causeOf(const std::exception& failure) {
  return dynamic_cast<const std::bad_alloc*>(&failure) != nullptr ? "there is not enough memory" : failure.what();
}

void throwFileError(int code, std::string_view action, std::string_view path, FileStatus status) {
  const std::string message = describeFailure(action, path, std::generic_category().message(code));
  if (code == ENOENT) throw NoSuchFile(message);
  const bool isMisuse = code == ENOTDIR || code == EISDIR || code == EEXIST || code == ENOTEMPTY ||
                        code == ENAMETOOLONG || code == EINVAL;
  throw FileError(status, isMisuse ? LogLevel::Warning : LogLevel::Error, message);
}

void checkFileSize(uint64_t size, std::string_view path) {
  if (size <= kMaxFileSize) return;
  const std::string cause = concat("its ", size, " bytes are over the limit of ", describeSize(kMaxFileSize));
  throw FileError(FileStatus::TooLarge, LogLevel::Error, describeFailure("read", path, cause));
}

FileStatus reportFailure(const std::exception& failure) {
  const auto* known = dynamic_cast<const FileError*>(&failure);
  log(known != nullptr ? known->level() : LogLevel::Error, causeOf(failure));
  return known != nullptr ? known->status() : FileStatus::ReadFailed;
}

}  // namespace jsb
