#include "bench/library/Readers.h"

#include <fcntl.h>
#include <jsb/FileUtils.h>
#include <libdeflate.h>
#include <minizip/unzip.h>
#include <physfs.h>
#include <sys/mman.h>
#include <zip.h>

#include <array>
#include <cstring>
#include <filesystem>

#include "runtime/base/File.h"
#include "runtime/base/Handle.h"

namespace jsb::bench {
namespace {

void require(bool succeeded, const std::string& subject) {
  if (!succeeded) throw Error("cannot read " + subject);
}

class JsbReader : public Reader {
 public:
  explicit JsbReader(const std::string& path) { _files.setPackage(Package::open(path)); }

  void read(const std::string& name, size_t /*index*/, ReusedBuffer& buffer) override {
    require(_files.getContents(name, &buffer) == FileStatus::OK, name);
  }

 private:
  FileUtils _files;
};

class PhysfsReader : public Reader {
 public:
  explicit PhysfsReader(const std::string& path) {
    require(PHYSFS_init(nullptr) != 0 && PHYSFS_mount(path.c_str(), nullptr, 0) != 0, path);
    PHYSFS_permitSymbolicLinks(1);
  }
  ~PhysfsReader() override { PHYSFS_deinit(); }

  void read(const std::string& name, size_t /*index*/, ReusedBuffer& buffer) override {
    const Handle<PHYSFS_File, PHYSFS_close> file(PHYSFS_openRead(name.c_str()));
    require(file != nullptr, name);
    const PHYSFS_sint64 size = PHYSFS_fileLength(file.get());
    buffer.resize(size);
    require(PHYSFS_readBytes(file.get(), buffer.buffer(), size) == size, name);
  }
};

/// Calls `visit(name, facts)` with the archive standing at each entry in turn.
template <class Visit>
void forEachMinizipEntry(unzFile zip, Visit visit) {
  std::array<char, 256> name{};
  unz_file_info64 facts;
  for (int status = unzGoToFirstFile(zip); status == UNZ_OK; status = unzGoToNextFile(zip)) {
    unzGetCurrentFileInfo64(zip, &facts, name.data(), name.size(), nullptr, 0, nullptr, 0);
    visit(name.data(), facts);
  }
}

class MinizipReader : public Reader {
 public:
  explicit MinizipReader(const std::string& path) : _zip(unzOpen64(path.c_str())) {
    forEachMinizipEntry(_zip.get(), [&](const char* name, const unz_file_info64& facts) {
      Place& place = _places[name];
      place.size = static_cast<int>(facts.uncompressed_size);
      unzGetFilePos64(_zip.get(), &place.position);
    });
  }

  void read(const std::string& name, size_t /*index*/, ReusedBuffer& buffer) override {
    const Place& place = _places.at(name);
    buffer.resize(place.size);
    require(unzGoToFilePos64(_zip.get(), &place.position) == UNZ_OK && unzOpenCurrentFile(_zip.get()) == UNZ_OK &&
                unzReadCurrentFile(_zip.get(), buffer.buffer(), place.size) == place.size &&
                unzCloseCurrentFile(_zip.get()) == UNZ_OK,
            name);
  }

 private:
  struct Place {
    unz64_file_pos position;
    int size;
  };

  Handle<void, unzClose> _zip;
  std::unordered_map<std::string, Place> _places;
};

class LibzipReader : public Reader {
 public:
  explicit LibzipReader(const std::string& path) : _zip(zip_open(path.c_str(), ZIP_RDONLY, nullptr)) {
    require(_zip != nullptr, path);
  }

  void read(const std::string& name, size_t /*index*/, ReusedBuffer& buffer) override {
    zip_stat_t facts;
    require(zip_stat(_zip.get(), name.c_str(), 0, &facts) == 0, name);
    buffer.resize(facts.size);
    const Handle<zip_file_t, zip_fclose> file(zip_fopen_index(_zip.get(), facts.index, 0));
    char past = 0;  // libzip checks the CRC when a read meets the end.
    require(file && zip_fread(file.get(), buffer.buffer(), facts.size) == static_cast<zip_int64_t>(facts.size) &&
                zip_fread(file.get(), &past, 1) == 0,
            name);
  }

 private:
  Handle<zip_t, zip_discard> _zip;
};

class LimitReader : public Reader {
 public:
  explicit LimitReader(const std::string& path)
      : _size(std::filesystem::file_size(path)),
        _mapping(::mmap(nullptr, _size, PROT_READ, MAP_SHARED | MAP_POPULATE, openFile(path, O_RDONLY).get(), 0)) {
    require(_mapping != MAP_FAILED, path);
    const Handle<void, unzClose> zip(unzOpen64(path.c_str()));
    forEachMinizipEntry(zip.get(), [&](const char* /*name*/, const unz_file_info64& facts) {
      unzOpenCurrentFile(zip.get());
      _places.push_back({static_cast<char*>(_mapping) + unzGetCurrentFileZStreamPos64(zip.get()), facts.compressed_size,
                         facts.uncompressed_size, facts.crc, facts.compression_method != 0});
    });
  }
  ~LimitReader() override { ::munmap(_mapping, _size); }

  void read(const std::string& name, size_t index, ReusedBuffer& buffer) override {
    thread_local const Handle<libdeflate_decompressor, libdeflate_free_decompressor> inflater(
        libdeflate_alloc_decompressor());
    const Place& place = _places[index];
    buffer.resize(place.size);
    if (place.isDeflated) {
      libdeflate_deflate_decompress(inflater.get(), place.bytes, place.packedSize, buffer.buffer(), place.size,
                                    nullptr);
    } else {
      std::memcpy(buffer.buffer(), place.bytes, place.size);
    }
    require(libdeflate_crc32(0, buffer.buffer(), place.size) == place.crc, name);
  }

 private:
  struct Place {
    const char* bytes;
    size_t packedSize;
    size_t size;
    uLong crc;
    bool isDeflated;
  };

  size_t _size;
  void* _mapping;
  std::vector<Place> _places;
};

}  // namespace

std::unique_ptr<Reader> mountWithJsb(const std::string& path) { return std::make_unique<JsbReader>(path); }
std::unique_ptr<Reader> mountWithPhysfs(const std::string& path) { return std::make_unique<PhysfsReader>(path); }
std::unique_ptr<Reader> mountWithMinizip(const std::string& path) { return std::make_unique<MinizipReader>(path); }
std::unique_ptr<Reader> mountWithLibzip(const std::string& path) { return std::make_unique<LibzipReader>(path); }
std::unique_ptr<Reader> mountAtTheLimit(const std::string& path) { return std::make_unique<LimitReader>(path); }

}  // namespace jsb::bench
