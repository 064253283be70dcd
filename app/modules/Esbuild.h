#pragma once

#include <nlohmann/json.hpp>

#include "runtime/base/File.h"

namespace jsb::modules {

/// One process of the esbuild that is embedded in jsb, for any number of files. It ends with this object, or with the
/// process that holds it. Each call throws jsb::Error.
class Esbuild {
 public:
  Esbuild();
  ~Esbuild();

  static std::string_view version();

  /// False in a fork, which must start its own.
  bool isOwn() const;

  /// Gives `code`, `map` and `errors`, as esbuild's `transform` does. The flags are those of its command line.
  nlohmann::json transform(const std::string& source, const std::vector<std::string>& flags);

 private:
  std::string receivePacket();

  UniqueFd _socket;
  pid_t _owner;
  pid_t _process = 0;
};

}  // namespace jsb::modules
