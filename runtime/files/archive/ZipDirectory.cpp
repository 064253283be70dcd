#include "runtime/files/archive/ZipDirectory.h"

#include <jsb/Error.h>
#include <zip.h>

#include <algorithm>
#include <atomic>
#include <cstring>
#include <mutex>
#include <optional>
#include <vector>

#include "runtime/base/Handle.h"
#include "runtime/base/Text.h"
#include "runtime/files/Limits.h"
#include "runtime/files/archive/RawDirectory.h"

namespace jsb {
namespace {

/// ZIP_ER_TRUNCATED_ZIP, which libzip has from 1.11.
constexpr int kTruncatedZip = 35;

/// libzip 1.7 refuses such an archive. 1.11 opens it, and may miss the Unicode Path field that replaces the name.
bool hasControlCharacterInName(zip_t* archive) {
  for (zip_int64_t index = zip_get_num_entries(archive, 0); index-- > 0;) {
    const char* name = zip_get_name(archive, index, ZIP_FL_ENC_RAW);
    if (name && std::ranges::any_of(std::string_view(name), [](unsigned char byte) { return byte < ' '; })) return true;
  }
  return false;
}

void checkEntryCount(uint64_t count) {
  if (count > kMaxArchiveEntries) throw Error(concat("it has more entries than the limit of ", kMaxArchiveEntries));
}

/// Feeds libzip from a ByteSource, and can tell where libzip would read.
class LibzipSource {
 public:
  explicit LibzipSource(const ByteSource& bytes) : _bytes(bytes) { zip_error_init(&_error); }

  zip_t* openArchive() {
    int code = ZIP_ER_OK;
    zip_t* asItIs = tryOpening({}, code);
    const bool needsMending = asItIs != nullptr ? hasControlCharacterInName(asItIs) : code == ZIP_ER_INCONS;
    std::optional<Excerpt> mended = needsMending ? mendDirectory(_bytes) : std::nullopt;
    if (zip_t* archive = mended ? tryOpening(std::move(*mended), code) : nullptr) {
      zip_discard(asItIs);
      return archive;
    }
    if (asItIs != nullptr) return asItIs;
    if (code == ZIP_ER_NOZIP || code == kTruncatedZip) throw Error("it is not a zip archive, or it is cut short");
    throw Error(code == ZIP_ER_INCONS ? concat("it is damaged or cut short (", _failure, ')') : _failure);
  }

  /// libzip has no call that gives an entry's position. Asked about its local header for the first time, it reads the
  /// lengths there, and this notes where. Every read checks the CRC, so a wrong position could not give wrong bytes.
  std::optional<uint64_t> findLocalLengths(zip_t* archive, uint32_t index) {
    _probed.reset();
    _isProbing = true;
    zip_file_extra_fields_count(archive, index, ZIP_FL_LOCAL);
    _isProbing = false;
    return _probed;
  }

  /// Our own reason if a read failed, since libzip would keep only a code for it.
  std::string causeOf(zip_error_t* error) {
    return _failure.empty() ? zip_error_strerror(error) : std::exchange(_failure, "");
  }

 private:
  static constexpr size_t kWindowSize = size_t{64} << 10;

  static zip_int64_t dispatch(void* self, void* data, zip_uint64_t size, zip_source_cmd_t command) noexcept {
    auto& source = *static_cast<LibzipSource*>(self);
    try {
      return source.perform(command, data, size);
    } catch (const std::exception& failure) {
      source._failure = failure.what();
      zip_error_set(&source._error, ZIP_ER_READ, EIO);
      return -1;
    }
  }

  /// On failure it gives null, libzip's `code`, and the cause in `_failure`.
  zip_t* tryOpening(Excerpt window, int& code) {
    zip_error_t error;
    zip_error_init(&error);
    _window = std::move(window);
    _failure.clear();
    zip_source_t* source = zip_source_function_create(&LibzipSource::dispatch, this, &error);
    zip_t* archive = source != nullptr ? zip_open_from_source(source, ZIP_RDONLY, &error) : nullptr;
    _window.reset();
    if (archive == nullptr) {
      zip_source_free(source);
      code = zip_error_code_zip(&error);
      _failure = causeOf(&error);
    }
    zip_error_fini(&error);
    return archive;
  }

  zip_int64_t perform(zip_source_cmd_t command, void* data, zip_uint64_t size) {
    switch (command) {
      case ZIP_SOURCE_SUPPORTS:
        return ZIP_SOURCE_SUPPORTS_SEEKABLE;
      case ZIP_SOURCE_READ:
        return read(data, std::min(size, _bytes.size() - _position));
      case ZIP_SOURCE_SEEK:
        return seek(zip_source_seek_compute_offset(_position, _bytes.size(), data, size, &_error));
      case ZIP_SOURCE_TELL:
        return static_cast<zip_int64_t>(_position);
      case ZIP_SOURCE_STAT:
        static_cast<zip_stat_t*>(data)->size = _bytes.size();
        static_cast<zip_stat_t*>(data)->valid |= ZIP_STAT_SIZE;
        return sizeof(zip_stat_t);
      case ZIP_SOURCE_ERROR:
        return zip_error_to_data(&_error, data, size);
      default:
        return 0;
    }
  }

  zip_int64_t seek(zip_int64_t position) {
    if (position < 0) return -1;
    _position = position;
    return 0;
  }

  zip_int64_t read(void* target, size_t count) {
    if (_isProbing) {
      _probed = _probed.value_or(_position);
      std::memset(target, 0, count);
    } else if (_window) {
      readThroughWindow(target, count);
    } else {
      _bytes.readAt(_position, target, count);
    }
    _position += count;
    return static_cast<zip_int64_t>(count);
  }

  /// libzip reads the central directory a few dozen bytes at a time.
  void readThroughWindow(void* target, size_t count) {
    _indexed += count;
    if (_indexed > kMaxArchiveIndexSize) {
      throw Error(concat("its list of entries is over the limit of ", describeSize(kMaxArchiveIndexSize)));
    }
    auto& [start, bytes] = *_window;
    if (_position < start || _position + count > start + bytes.size()) {
      start = _position;
      bytes.resize(std::min<uint64_t>(std::max(count, kWindowSize), _bytes.size() - start));
      _bytes.readAt(start, bytes.data(), bytes.size());
    }
    bytes.copy(static_cast<char*>(target), count, _position - start);
  }

  const ByteSource& _bytes;
  uint64_t _position = 0;
  zip_error_t _error{};
  std::string _failure;

  std::optional<Excerpt> _window;  // While the archive is being opened.
  uint64_t _indexed = 0;

  bool _isProbing = false;
  std::optional<uint64_t> _probed;
};

}  // namespace

struct ZipDirectory::State {
  struct Slot {
    std::atomic<bool> isKnown = false;
    std::optional<uint64_t> localLengths;
    Record record{};
  };

  explicit State(const ByteSource& bytes) : bytes(bytes), source(bytes), archive(source.openArchive()) {}

  [[noreturn]] void fail() { throw Error(source.causeOf(zip_get_error(archive.get()))); }

  zip_stat_t stat(uint32_t index) {
    zip_stat_t facts;
    if (zip_stat_index(archive.get(), index, 0, &facts) != 0) fail();
    return facts;
  }

  Record describe(uint32_t index) {
    const zip_stat_t facts = stat(index);
    if (facts.encryption_method != ZIP_EM_NONE) throw Error("the entry is encrypted");
    Record record{0, facts.comp_size, facts.size, facts.crc, Method::Other};
    if (facts.comp_method == ZIP_CM_STORE) record.method = Method::Stored;
    if (facts.comp_method == ZIP_CM_DEFLATE) record.method = Method::Deflated;
    if (record.size == 0 || record.method == Method::Other) return record;

    std::optional<uint64_t>& lengths = slots[index].localLengths;
    if (!lengths) lengths = source.findLocalLengths(archive.get(), index);
    if (!lengths) throw Error("the entry is damaged: its bytes are not in the archive");
    record.position = endOfLocalHeader(bytes, *lengths);
    return record;
  }

  const ByteSource& bytes;
  std::mutex mutex;  // A zip_t serves one thread at a time.
  LibzipSource source;
  Handle<zip_t, zip_discard> archive;
  std::vector<Slot> slots;
};

ZipDirectory::ZipDirectory(const ByteSource& source) {
  // libzip would take it for a new, empty archive.
  if (source.size() == 0) throw Error("it is empty, not a zip archive");
  checkEntryCount(declaredZip64Count(source));
  _state = std::make_unique<State>(source);
  const auto count = static_cast<uint64_t>(zip_get_num_entries(_state->archive.get(), 0));
  checkEntryCount(count);
  _state->slots = std::vector<State::Slot>(count);
}

ZipDirectory::~ZipDirectory() = default;

uint32_t ZipDirectory::count() const { return _state->slots.size(); }

std::string_view ZipDirectory::name(uint32_t index) const {
  const char* name = zip_get_name(_state->archive.get(), index, ZIP_FL_ENC_GUESS);
  if (name == nullptr) _state->fail();
  return name;
}

uint64_t ZipDirectory::size(uint32_t index) const {
  const std::lock_guard lock(_state->mutex);
  return _state->stat(index).size;
}

const ZipDirectory::Record& ZipDirectory::record(uint32_t index) const {
  State::Slot& slot = _state->slots[index];
  if (slot.isKnown.load(std::memory_order_acquire)) return slot.record;
  const std::lock_guard lock(_state->mutex);
  if (!slot.isKnown.load(std::memory_order_relaxed)) {
    slot.record = _state->describe(index);
    slot.isKnown.store(true, std::memory_order_release);
  }
  return slot.record;
}

size_t ZipDirectory::unpack(uint32_t index, void* target, size_t capacity) const {
  const std::lock_guard lock(_state->mutex);
  const Handle<zip_file_t, zip_fclose> entry(zip_fopen_index(_state->archive.get(), index, 0));
  if (!entry) _state->fail();
  const zip_int64_t count = zip_fread(entry.get(), target, capacity);
  if (count < 0) throw Error(_state->source.causeOf(zip_file_get_error(entry.get())));
  return count;
}

}  // namespace jsb
