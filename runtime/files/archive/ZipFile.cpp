#include <jsb/ZipFile.h>

#include "runtime/files/FileError.h"
#include "runtime/files/archive/ArchiveMount.h"

namespace jsb {

struct ZipFile::State {
  /// `source` is a path or a ByteSource.
  template <class Source>
  explicit State(Source source)
      : mount(orElse(std::unique_ptr<ArchiveMount>(), [&] {
          return std::make_unique<ArchiveMount>(std::make_unique<Archive>(std::move(source)), "");
        })) {}

  std::unique_ptr<ArchiveMount> mount;  // Null if the archive could not be opened.
  std::string filter;
  size_t nextEntry = 0;
};

ZipFile::ZipFile(std::unique_ptr<State> state) : _state(std::move(state)) {}

ZipFile::ZipFile(const std::string& path, const std::string& filter) : ZipFile(std::make_unique<State>(path)) {
  setFilter(filter);
}

ZipFile* ZipFile::createWithBuffer(const void* buffer, size_t size) {
  auto state = std::make_unique<State>(ByteSource::overMemory({static_cast<const char*>(buffer), size}));
  return state->mount ? new ZipFile(std::move(state)) : nullptr;
}

ZipFile::~ZipFile() = default;

bool ZipFile::setFilter(const std::string& filter) {
  _state->filter = filter;
  return _state->mount != nullptr;
}

bool ZipFile::fileExists(const std::string& name) const {
  return _state->mount && name.starts_with(_state->filter) && _state->mount->find(name).kind == FileKind::File;
}

unsigned char* ZipFile::getFileData(const std::string& name, ssize_t* size) const {
  Data data;
  ResizableBufferAdapter<Data> adapter(&data);
  getFileData(name, &adapter);
  return data.takeBuffer(size);
}

bool ZipFile::getFileData(const std::string& name, ResizableBuffer* buffer) const {
  return _state->mount && orElse(false, [&] {
           if (!fileExists(name)) throwFileError(ENOENT, "read", _state->mount->describe(name));
           _state->mount->read(name, *buffer);
           return true;
         });
}

std::string ZipFile::getFirstFilename() {
  _state->nextEntry = 0;
  return getNextFilename();
}

std::string ZipFile::getNextFilename() {
  if (!_state->mount) return "";
  const std::vector<Archive::Entry>& entries = _state->mount->archive().entries();
  while (_state->nextEntry < entries.size()) {
    const Archive::Entry& entry = entries[_state->nextEntry++];
    std::string name = std::string(entry.name) + (entry.isDirectory ? "/" : "");
    if (name.starts_with(_state->filter)) return name;
  }
  return "";
}

}  // namespace jsb
