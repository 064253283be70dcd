#include "runtime/files/lookup/NameFilter.h"

#include <algorithm>

#include "runtime/files/lookup/NameTable.h"

namespace jsb {

NameMark markOf(std::string_view name) {
  NameMark mark = 0;
  while (!name.empty()) {
    const std::string_view segment = name.substr(0, name.find('/'));
    mark += hashName(segment);
    name.remove_prefix(std::min(segment.size() + 1, name.size()));
  }
  return mark;
}

}  // namespace jsb
