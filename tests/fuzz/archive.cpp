#include <jsb/Error.h>
#include <jsb/Log.h>

#include <cstdlib>

#include "runtime/files/Path.h"
#include "runtime/files/archive/ArchiveMount.h"
#include "runtime/files/lookup/SplitApks.h"

namespace {

/// Each listed name must be canonical and found again, and a read that succeeds must have the declared size.
void walk(const jsb::Mount& mount, const std::string& folder) {
  for (const jsb::DirectoryEntry& entry : mount.list(folder)) {
    const std::string name = jsb::paths::asFolder(folder) + entry.name;
    if (jsb::paths::canonicalName(name) != name || mount.find(name).kind != entry.kind) std::abort();
    if (entry.kind == jsb::FileKind::Directory) {
      walk(mount, name);
      continue;
    }
    try {
      jsb::Data bytes;
      jsb::ResizableBufferAdapter<jsb::Data> buffer(&bytes);
      mount.read(name, buffer);
      if (bytes.view().size() != mount.size(name)) std::abort();
    } catch (const jsb::Error&) {
      continue;
    }
  }
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const jsb::ScopedLogSink quiet([](jsb::LogLevel, std::string_view) {});
  try {
    auto source = jsb::ByteSource::overMemory({reinterpret_cast<const char*>(data), size});
    const jsb::ArchiveMount mount(std::make_unique<jsb::Archive>(std::move(source)), "");
    walk(mount, "");
    for (auto& apk : jsb::SplitApks(mount.archive()).apks) walk(jsb::ArchiveMount(std::move(apk), ""), "");
  } catch (const jsb::Error&) {
    return 0;
  }
  return 0;
}
