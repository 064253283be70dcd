#pragma once

#include <jsb/Error.h>
#include <jsb/Log.h>
#include <jsb/ResizableBuffer.h>

#include <exception>
#include <string>
#include <string_view>

#include "runtime/base/File.h"

namespace jsb {

/// A failed file operation, with the status that a read reports for it.
///
/// What a game may well do on purpose, such as asking for a missing file, is a warning. Damage is an error.
class FileError : public Error {
 public:
  FileError(FileStatus status, LogLevel level, const std::string& message)
      : Error(message), _status(status), _level(level) {}

  FileStatus status() const { return _status; }
  LogLevel level() const { return _level; }

 private:
  FileStatus _status;
  LogLevel _level;
};

/// The access policy forbids the operation.
class Refusal : public FileError {
 public:
  explicit Refusal(const std::string& message) : FileError(FileStatus::OpenFailed, LogLevel::Warning, message) {}
};

/// There is nothing at the path.
class NoSuchFile : public FileError {
 public:
  explicit NoSuchFile(const std::string& message) : FileError(FileStatus::OpenFailed, LogLevel::Warning, message) {}
};

/// The exception's message, or plain words for a `std::bad_alloc`.
std::string_view causeOf(const std::exception& failure);

/// Throws the FileError for the errno value `code`.
[[noreturn]] void throwFileError(int code, std::string_view action, std::string_view path,
                                 FileStatus status = FileStatus::OpenFailed);

/// Throws unless a file of `size` bytes is within the limit of one read.
void checkFileSize(uint64_t size, std::string_view path);

/// Logs the failure at its level, and gives its status.
FileStatus reportFailure(const std::exception& failure);

/// The result of `operation`, or else `failed` with the reason logged. This is how a public face ends an exception.
template <class Result, class Operation>
Result orElse(Result failed, Operation operation) {
  try {
    return operation();
  } catch (const std::exception& failure) {
    reportFailure(failure);
    return failed;
  }
}

}  // namespace jsb
