#pragma once

#include "runtime/android/DexFile.h"

namespace jsb::android {

/// All of an app's dex files, as its class loader sees them. A class's name may have dots or slashes. Android's own
/// classes are taken on trust. Each call throws as DexFile does.
struct JavaCode {
  bool hasClass(const std::string& name) const;
  /// Why JNI would not find the static method, as a clause; "" if it would.
  std::string findLack(const std::string& className, const std::string& method, const std::string& signature) const;

  /// The first that has a class wins.
  std::vector<DexFile> files;
};

}  // namespace jsb::android
