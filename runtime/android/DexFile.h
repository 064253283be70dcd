#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace jsb::android {

/// The classes in one of an app's classes.dex files. Names are cut at 1,024 bytes, and a class may have 1,000 methods
/// of one name. Each call throws a jsb::Error that gives the cause if the file is damaged.
class DexFile {
 public:
  struct Method {
    /// As JNI spells it: "(I)V".
    std::string signature;
    bool isStatic;
  };
  struct Class {
    /// Like each class's name here, it has slashes: "java/lang/Object".
    std::string superclass;
    /// Its own methods of the name that was asked for.
    std::vector<Method> methods;
  };

  explicit DexFile(std::string bytes);

  std::optional<Class> find(std::string_view className, std::string_view methodName) const;

 private:
  struct Table;

  std::uint64_t rowOf(const Table& table, std::uint64_t index) const;
  std::uint64_t nextNumber(std::uint64_t& at) const;
  std::string_view textAt(std::uint64_t index) const;
  std::string_view typeAt(std::uint64_t index) const;
  std::string signatureAt(std::uint64_t index) const;
  std::vector<Method> methodsAt(std::uint64_t at, std::string_view name) const;

  std::string _bytes;
};

}  // namespace jsb::android
