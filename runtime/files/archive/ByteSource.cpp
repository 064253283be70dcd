#include "runtime/files/archive/ByteSource.h"

#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <cerrno>
#include <system_error>

#include "runtime/files/FileError.h"

namespace jsb {
namespace {

constexpr const char* kCutShort = "the archive is cut short";

/// One thread's reading ahead. A run of reads in the archive's order, as unpacking or preloading makes, is served from
/// a larger read, since the system call costs more than a small entry does. Other reads are not slowed.
struct ReadAhead {
  static constexpr size_t kSize = size_t{128} << 10;
  /// The headers that lie between entries are skipped.
  static constexpr uint64_t kMaxGap = 4096;
  static constexpr uint64_t kRunBeforeStarting = 16;

  /// Notes a read, and says whether it carries on a long run.
  bool follows(uint64_t source, uint64_t position, size_t count) {
    const bool isNext = source == lastSource && position >= lastEnd && position - lastEnd <= kMaxGap;
    run = isNext ? run + 1 : 0;
    if (!isNext) heldEnd = 0;
    lastSource = source;
    lastEnd = position + count;
    return run >= kRunBeforeStarting;
  }

  uint64_t lastSource = 0;
  uint64_t lastEnd = 0;
  uint64_t run = 0;
  Data held;
  uint64_t heldStart = 0;
  uint64_t heldEnd = 0;
};

class FileSource : public ByteSource {
 public:
  explicit FileSource(RegularFile file) : ByteSource(file.path(), file.size()), _file(file.release()) {}

  void readAt(uint64_t position, void* target, size_t count) const override {
    thread_local ReadAhead ahead;
    auto* next = static_cast<char*>(target);
    if (!ahead.follows(_serial, position, count)) return readExactly(position, next, count);
    for (const uint64_t end = position + count; position < end;) {
      if (position >= ahead.heldEnd) {
        if (end - position > ReadAhead::kSize / 2 || end > size()) return readExactly(position, next, end - position);
        refill(ahead, position);
      }
      const size_t taken = std::min(end, ahead.heldEnd) - position;
      next += ahead.held.view().copy(next, taken, position - ahead.heldStart);
      position += taken;
    }
  }

 private:
  void refill(ReadAhead& ahead, uint64_t position) const {
    const size_t count = std::min<uint64_t>(ReadAhead::kSize, size() - position);
    if (ahead.held.isNull()) ahead.held.resize(ReadAhead::kSize);
    readExactly(position, ahead.held.getBytes(), count);
    ahead.heldStart = position;
    ahead.heldEnd = position + count;
  }

  void readExactly(uint64_t position, void* target, size_t count) const {
    for (size_t done = 0; done < count;) {
      const ssize_t got = TEMP_FAILURE_RETRY(
          ::pread(_file.get(), static_cast<char*>(target) + done, count - done, static_cast<off_t>(position + done)));
      if (got <= 0) throw Error(got == 0 ? kCutShort : std::generic_category().message(errno));
      done += got;
    }
  }

  static inline std::atomic<uint64_t> lastSerial = 0;

  UniqueFd _file;
  uint64_t _serial = ++lastSerial;  // An address could be reused by a later source.
};

void checkWithin(const ByteSource& source, uint64_t position, uint64_t count) {
  if (position > source.size() || count > source.size() - position) throw Error(kCutShort);
}

/// `Bytes` is a string, or a view of one.
template <class Bytes>
class MemorySource : public ByteSource {
 public:
  MemorySource(std::string name, Bytes bytes) : ByteSource(std::move(name), bytes.size()), _bytes(std::move(bytes)) {}

  void readAt(uint64_t position, void* target, size_t count) const override {
    checkWithin(*this, position, count);
    _bytes.copy(static_cast<char*>(target), count, position);
  }

 private:
  Bytes _bytes;
};

class PartSource : public ByteSource {
 public:
  PartSource(std::string name, std::shared_ptr<const ByteSource> whole, uint64_t start, uint64_t size)
      : ByteSource(std::move(name), size), _whole(std::move(whole)), _start(start) {}

  void readAt(uint64_t position, void* target, size_t count) const override {
    checkWithin(*this, position, count);
    _whole->readAt(_start + position, target, count);
  }

 private:
  std::shared_ptr<const ByteSource> _whole;
  uint64_t _start;
};

}  // namespace

std::unique_ptr<ByteSource> ByteSource::openFile(const std::string& path) {
  UniqueFd file(::open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK));
  if (!file) throwFileError(errno, "open", path);
  return overFile({std::move(file), path});
}

std::unique_ptr<ByteSource> ByteSource::overFile(RegularFile file) {
  return std::make_unique<FileSource>(std::move(file));
}

std::unique_ptr<ByteSource> ByteSource::overMemory(std::string_view bytes) {
  return std::make_unique<MemorySource<std::string_view>>("the archive in memory", bytes);
}

std::unique_ptr<ByteSource> ByteSource::overOwnBytes(std::string name, std::string bytes) {
  return std::make_unique<MemorySource<std::string>>(std::move(name), std::move(bytes));
}

std::unique_ptr<ByteSource> ByteSource::overPart(std::string name, std::shared_ptr<const ByteSource> whole,
                                                 uint64_t start, uint64_t size) {
  if (start > whole->size() || size > whole->size() - start) throw Error(describeFailure("open", name, kCutShort));
  return std::make_unique<PartSource>(std::move(name), std::move(whole), start, size);
}

}  // namespace jsb
