#pragma once

#include <functional>
#include <map>
#include <string>

#include "runtime/net/Http.h"
#include "runtime/net/Url.h"

namespace jsb {

/// Answers URLs from folders, as a static file server would, with no socket.
class ServedFolders {
 public:
  /// `location` is a folder, or one file that answers `urlPrefix` itself. Throws jsb::Error if
  /// the prefix is no URL or the location is missing.
  void add(const std::string& urlPrefix, const std::string& location);
  bool isEmpty() const { return _locations.empty(); }

  /// False if no prefix covers `url`. The longest prefix wins, and the query is ignored.
  bool answer(const Url& url, const Request& request, Receiver& receiver) const;

 private:
  /// Real paths by decoded prefix, in reverse order so that a prefix comes after those that extend it.
  std::map<std::string, std::string, std::greater<>> _locations;
};

}  // namespace jsb
