#include "runtime/files/disk/DiskChange.h"

#include "runtime/files/FileUtilsState.h"

namespace jsb {

DiskChange::DiskChange(const FileUtils& files) : _cache(files._state->cache) {
  const auto settings = files._state->settings();
  _files = {settings, &settings->files};
}

std::string DiskChange::reach(std::string_view action, const std::string& path, Target target) {
  return _reached.emplace_back(_files->checkWritable(action, path, target));
}

void DiskChange::setTemporaryFolder(FileUtils& files, const std::string& folder) {
  files._state->change([&](auto& settings) { settings.files.setTemporaryFolder(folder); });
}

void DiskChange::publish() const {
  for (const std::string& path : _reached) _files->forget(path);
  if (!_reached.empty()) _cache->clear();
}

}  // namespace jsb
