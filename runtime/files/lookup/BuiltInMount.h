#pragma once

#include <map>
#include <string>

#include "runtime/files/lookup/Mount.h"

namespace jsb {

/// Files that jsb supplies itself. They have no folders, so no listing shows them.
class BuiltInMount : public Mount {
 public:
  void add(std::string name, std::string bytes) {
    _marks.add(markOf(name));
    _files.insert_or_assign(std::move(name), std::move(bytes));
  }

  std::string describe(std::string_view name) const override { return std::string(name) + ", built into jsb"; }
  Found find(std::string_view name) const override {
    return {_files.contains(name) ? FileKind::File : FileKind::Missing};
  }
  const NameFilter* marks() const override { return &_marks; }
  uint64_t size(std::string_view file) const override { return _files.find(file)->second.size(); }
  void read(std::string_view file, ResizableBuffer& buffer) const override {
    const std::string& bytes = _files.find(file)->second;
    buffer.resize(bytes.size());
    bytes.copy(static_cast<char*>(buffer.buffer()), bytes.size());
  }
  std::vector<DirectoryEntry> list(std::string_view /*folder*/) const override { return {}; }

 private:
  NameFilter _marks{1};
  std::map<std::string, std::string, std::less<>> _files;
};

}  // namespace jsb
