#include "runtime/files/ByteSource.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <system_error>

#include "runtime/base/File.h"
#include "runtime/files/FileError.h"

namespace jsb {
namespace {

constexpr const char* kCutShort = "the archive is cut short";

class FileSource : public ByteSource {
 public:
  FileSource(const std::string& path, uint64_t size, UniqueFd file) : ByteSource(path, size), _file(std::move(file)) {}

  void readAt(uint64_t position, void* target, size_t count) const override {
    for (size_t done = 0; done < count;) {
      const ssize_t got = TEMP_FAILURE_RETRY(
          ::pread(_file.get(), static_cast<char*>(target) + done, count - done, static_cast<off_t>(position + done)));
      if (got <= 0) throw Error(got == 0 ? kCutShort : std::generic_category().message(errno));
      done += got;
    }
  }

 private:
  UniqueFd _file;
};

class MemorySource : public ByteSource {
 public:
  explicit MemorySource(std::string_view bytes) : ByteSource("the archive in memory", bytes.size()), _bytes(bytes) {}

  void readAt(uint64_t position, void* target, size_t count) const override {
    if (position > size() || count > size() - position) throw Error(kCutShort);
    _bytes.copy(static_cast<char*>(target), count, position);
  }

 private:
  std::string_view _bytes;
};

}  // namespace

std::unique_ptr<ByteSource> ByteSource::openFile(const std::string& path) {
  UniqueFd file(::open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK));
  struct stat status {};
  if (!file || ::fstat(file.get(), &status) != 0) throwFileError(errno, "open", path);
  if (!S_ISREG(status.st_mode)) throw Error(describeFailure("open", path, "it is not a regular file"));
  return std::make_unique<FileSource>(path, status.st_size, std::move(file));
}

std::unique_ptr<ByteSource> ByteSource::overMemory(std::string_view bytes) {
  return std::make_unique<MemorySource>(bytes);
}

}  // namespace jsb
