#include "runtime/files/archive/Archive.h"

#include <algorithm>

#include "runtime/base/Text.h"
#include "runtime/files/FileError.h"
#include "runtime/files/Limits.h"
#include "runtime/files/Path.h"
#include "runtime/files/archive/Unpack.h"

namespace jsb {

Archive::Archive(std::unique_ptr<const ByteSource> source) : _source(std::move(source)) {
  try {
    _directory = std::make_unique<ZipDirectory>(*_source);
    _entries.reserve(_directory->count());
    for (uint32_t index = 0; index < _directory->count(); ++index) addEntry(index);
  } catch (const std::exception& failure) {
    throw Error(describeFailure("open", name(), causeOf(failure)));
  }
}

void Archive::addEntry(uint32_t index) {
  std::string_view name = _directory->name(index);
  if (name.size() > kMaxEntryNameSize) {
    throw Error(concat("the name of entry ", index + 1, " is over the limit of ", kMaxEntryNameSize, " bytes"));
  }
  const bool isDirectory = name.ends_with('/') || name.ends_with('\\');
  if (name.starts_with('/') || !paths::isPlain(name) || name.find('\\') != std::string_view::npos) {
    std::string slashed(name);
    std::replace(slashed.begin(), slashed.end(), '\\', '/');
    std::optional<std::string> canonical = paths::canonicalName(slashed);
    if (!canonical) {
      _climbingNames.emplace_back(name);
      return;
    }
    name = _names.keep(*canonical);
  } else {
    name = _names.keep(name.substr(0, name.size() - (isDirectory ? 1 : 0)));
  }
  if (!name.empty() && !paths::isWithin(name, "__MACOSX")) _entries.push_back({name, index, isDirectory});
}

std::string Archive::describe(const Entry& entry) const { return concat(entry.name, " in ", name()); }

template <class Action>
auto Archive::reading(const Entry& entry, const Action& action) const {
  try {
    return action();
  } catch (const Error& cause) {
    throw Error(describeFailure("read", describe(entry), cause.what()));
  }
}

const Archive::Entry* Archive::find(std::string_view name) const {
  const auto found = std::ranges::find(_entries, name, &Entry::name);
  return found == _entries.end() ? nullptr : &*found;
}

void Archive::read(const Entry& entry, ResizableBuffer& buffer) const {
  uint64_t size = 0;
  try {
    size = _directory->record(entry.index).size;
    if (size <= kMaxFileSize) return unpackEntry(*_source, *_directory, entry.index, buffer);
  } catch (const Error& cause) {
    buffer.resize(0);
    throw Error(describeFailure("read", describe(entry), cause.what()));
  }
  checkFileSize(size, describe(entry));
}

std::string Archive::read(const Entry& entry) const {
  std::string bytes;
  ResizableBufferAdapter<std::string> buffer(&bytes);
  read(entry, buffer);
  return bytes;
}

std::string Archive::readStart(const Entry& entry, size_t count) const {
  std::string bytes(count, '\0');
  bytes.resize(reading(entry, [&] { return _directory->unpack(entry.index, bytes.data(), count); }));
  return bytes;
}

std::optional<uint64_t> Archive::placeIfStored(const Entry& entry) const {
  const ZipDirectory::Record record = reading(entry, [&] { return _directory->record(entry.index); });
  return record.method == ZipDirectory::Method::Stored ? std::optional(record.position) : std::nullopt;
}

std::unique_ptr<ByteSource> Archive::openAsSource(const Entry& entry) const {
  const std::optional<uint64_t> place = placeIfStored(entry);
  return place ? ByteSource::overPart(describe(entry), _source, *place, size(entry))
               : ByteSource::overOwnBytes(describe(entry), read(entry));
}

}  // namespace jsb
