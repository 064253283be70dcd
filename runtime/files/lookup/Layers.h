#pragma once

#include <memory>
#include <vector>

#include "runtime/files/lookup/BuiltInMount.h"
#include "runtime/files/lookup/Mount.h"

namespace jsb {

class Archive;

/// A package's mounts. The topmost one that has a name decides what it is.
class Layers {
 public:
  struct Hit : Mount::Found {
    const Mount* mount = nullptr;
  };

  Layers() {
    auto builtIn = std::make_unique<BuiltInMount>();
    _builtIn = builtIn.get();
    addOnTop(std::move(builtIn));
  }

  void addOnTop(std::unique_ptr<const Mount> mount) {
    if (const NameFilter* marks = mount->marks()) _filters.push_back(marks);
    _mounts.insert(_mounts.begin(), std::move(mount));
  }
  /// Only a folder has no filter.
  bool hasFolder() const { return _filters.size() < _mounts.size(); }
  BuiltInMount& builtIn() { return *_builtIn; }
  /// Topmost first.
  const std::vector<std::unique_ptr<const Mount>>& mounts() const { return _mounts; }

  bool mayHave(NameMark mark) const {
    for (const NameFilter* filter : _filters) {
      if (filter->mayHave(mark)) return true;
    }
    return hasFolder();
  }
  Hit find(std::string_view name) const {
    for (const auto& mount : _mounts) {
      if (const Mount::Found found = mount->find(name); found.kind != FileKind::Missing) return {found, mount.get()};
    }
    return {};
  }

  /// All of a set of split APKs, or else the one archive that was opened. The mounts own them.
  std::vector<const Archive*> containers;

 private:
  std::vector<std::unique_ptr<const Mount>> _mounts;
  std::vector<const NameFilter*> _filters;
  BuiltInMount* _builtIn;
};

}  // namespace jsb
