#include "bench/library/Rows.h"

#include <fcntl.h>
#include <jsb/FileUtils.h>
#include <plist/plist.h>
#include <sys/stat.h>

#include <filesystem>
#include <thread>

#include "runtime/base/File.h"
#include "runtime/base/Handle.h"

namespace jsb::bench {
namespace {

const FileUtils::Paths kSearchFolders{"patch/", "dlc/", "skin/", ""};
const FileUtils::Paths kResolutions{"hd/", "sd/", ""};

void checkEveryEntry(const GameArchive& archive, Reader& reader) {
  ReusedBuffer buffer;
  for (size_t i = 0; i < archive.names().size(); ++i) {
    reader.read(archive.names()[i], i, buffer);
    archive.check(i, buffer.view());
  }
}

/// Threads take batches of entries in turn until none is left.
void readEveryEntry(const GameArchive& archive, Reader& reader, size_t threads) {
  constexpr size_t kBatch = 250;
  const std::vector<std::string>& names = archive.names();
  std::atomic<size_t> next = 0;
  const auto work = [&] {
    ReusedBuffer buffer;
    for (size_t start = 0; (start = next.fetch_add(kBatch)) < names.size();) {
      for (size_t i = start; i < std::min(start + kBatch, names.size()); ++i) reader.read(names[i], i, buffer);
    }
  };
  std::vector<std::jthread> others;
  while (others.size() + 1 < threads) others.emplace_back(work);
  work();
}

/// Times `resolve` for one name after another, calling `startPass` before each pass over them.
template <class Resolve, class StartPass>
void measureLookups(benchmark::State& state, const GameArchive& archive, const std::string& root, Resolve resolve,
                    StartPass startPass) {
  for (const std::string& name : archive.names()) {
    if (resolve(name) != root + name) throw Error("wrong path for " + name);
  }
  while (state.KeepRunningBatch(static_cast<int64_t>(archive.names().size()))) {
    startPass();
    for (const std::string& name : archive.names()) benchmark::DoNotOptimize(resolve(name));
  }
}

void measureJsbLookups(benchmark::State& state, const GameArchive& archive, bool purges) {
  FileUtils files;
  files.setPackage(Package::open(archive.path()));
  files.setSearchPaths({kSearchFolders.begin(), kSearchFolders.end() - 1});
  files.setSearchResolutionsOrder(kResolutions);
  const auto resolve = [&](const std::string& name) { return files.fullPathForFilename(name); };
  measureLookups(state, archive, "@assets/", resolve, [&] {
    if (purges) files.purgeCachedEntries();
  });
}

std::string resolveWithStat(const std::string& root, const std::string& name) {
  const size_t base = name.rfind('/') + 1;
  std::string path;
  struct stat status {};
  for (const std::string& folder : kSearchFolders) {
    for (const std::string& resolution : kResolutions) {
      path.assign(root).append(folder).append(name, 0, base).append(resolution).append(name, base);
      if (::stat(path.c_str(), &status) == 0) return path;
    }
  }
  return "";
}

/// `countFrames` parses the atlas and frees the result.
template <class CountFrames>
void measurePlist(benchmark::State& state, size_t size, CountFrames countFrames) {
  const Atlas atlas = makeAtlas(size);
  while (state.KeepRunning()) {
    if (countFrames(atlas.xml) != atlas.frames) throw Error("wrong count of frames");
  }
}

}  // namespace

void measureMount(benchmark::State& state, const GameArchive& archive, Mounter mount) {
  while (state.KeepRunning()) {
    std::unique_ptr<Reader> reader = mount(archive.path());
    state.PauseTiming();
    ReusedBuffer buffer;
    reader->read(archive.names().back(), archive.names().size() - 1, buffer);
    archive.check(archive.names().size() - 1, buffer.view());
    reader.reset();
    state.ResumeTiming();
  }
}

void measureReadAll(benchmark::State& state, const GameArchive& archive, Mounter mount, size_t threads) {
  const std::unique_ptr<Reader> reader = mount(archive.path());
  checkEveryEntry(archive, *reader);
  while (state.KeepRunning()) readEveryEntry(archive, *reader, threads);
  state.SetBytesProcessed(state.iterations() * static_cast<int64_t>(archive.totalSize()));
}

void measureFirstReadAll(benchmark::State& state, const GameArchive& archive, Mounter mount) {
  std::unique_ptr<Reader> reader;
  while (state.KeepRunning()) {
    state.PauseTiming();
    reader.reset();
    reader = mount(archive.path());
    state.ResumeTiming();
    readEveryEntry(archive, *reader, 1);
  }
  checkEveryEntry(archive, *reader);
}

void measureFirstLookup(benchmark::State& state, const GameArchive& archive) {
  measureJsbLookups(state, archive, true);
}

void measureRepeatedLookup(benchmark::State& state, const GameArchive& archive) {
  measureJsbLookups(state, archive, false);
}

void measureStatChain(benchmark::State& state, const GameArchive& archive) {
  const TemporaryFolder folder;
  for (const std::string& name : archive.names()) {
    const std::filesystem::path path = folder.path() + name;
    std::filesystem::create_directories(path.parent_path());
    openFile(path, O_WRONLY | O_CREAT);
  }
  const auto resolve = [&](const std::string& name) { return resolveWithStat(folder.path(), name); };
  measureLookups(state, archive, folder.path(), resolve, [] {});
}

void measurePlistWithJsb(benchmark::State& state, size_t size) {
  FileUtils files;
  measurePlist(state, size, [&](const std::string& xml) {
    return files.getValueMapFromData(xml.data(), static_cast<int>(xml.size())).at("frames").asValueMap().size();
  });
}

void measurePlistWithLibplist(benchmark::State& state, size_t size) {
  measurePlist(state, size, [](const std::string& xml) {
    plist_t root = nullptr;
    plist_from_xml(xml.data(), xml.size(), &root);
    const Handle<void, plist_free> owner(root);
    return plist_dict_get_size(plist_dict_get_item(root, "frames"));
  });
}

}  // namespace jsb::bench
