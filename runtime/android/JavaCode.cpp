#include "runtime/android/JavaCode.h"

#include <fnmatch.h>
#include <jsb/Error.h>

#include <boost/algorithm/string/replace.hpp>

#include "runtime/base/Text.h"

namespace jsb::android {
namespace {

constexpr int kMostAncestors = 100;
/// The support library has a name like Android's own, but is part of the app.
constexpr const char* kSystemClasses =
    "@(android/!(support/*|arch/*)|java/*|javax/*|dalvik/*|libcore/*|sun/*|com/android/internal/*|"
    "org/@(json|w3c|xml|xmlpull|apache/http)/*)";
/// What a game's own classes extend. Were these trusted too, a class could never lack a method.
constexpr const char* kClassesWithNoStatics =
    "@(java/lang/@(Object|Enum|Record)|android/app/@(*Activity|*Service|Application|*Fragment|Dialog)|"
    "android/content/@(BroadcastReceiver|ContentProvider|ContextWrapper))";

bool isAmong(const char* pattern, const std::string& name) {
  return ::fnmatch(pattern, name.c_str(), FNM_EXTMATCH) == 0;
}

std::string withSlashes(const std::string& name) { return boost::replace_all_copy(name, ".", "/"); }

std::optional<DexFile::Class> findClass(const std::vector<DexFile>& files, std::string_view name,
                                        std::string_view method) {
  for (const DexFile& file : files) {
    if (auto found = file.find(name, method)) return found;
  }
  return std::nullopt;
}

/// The one exception to kClassesWithNoStatics among the types that a script can pass.
bool mayInherit(const std::string& systemClass, const std::string& method) {
  return !isAmong(kClassesWithNoStatics, systemClass) ||
         (systemClass == "android/app/Application" && method == "getProcessName");
}

}  // namespace

bool JavaCode::hasClass(const std::string& name) const { return findClass(files, withSlashes(name), "").has_value(); }

std::string JavaCode::findLack(const std::string& className, const std::string& method,
                               const std::string& signature) const {
  std::string name = withSlashes(className);
  std::string lack = "that class has no such method in the app's dex files";
  for (int depth = 0; depth < kMostAncestors; ++depth) {
    const std::optional<DexFile::Class> found = findClass(files, name, method);
    if (!found && isAmong(kSystemClasses, name)) return depth == 0 || mayInherit(name, method) ? "" : lack;
    if (!found) return concat("the app's dex files have no ", depth == 0 ? "such class" : name + ", which it extends");
    for (const DexFile::Method& each : found->methods) {
      if (each.signature == signature) return each.isStatic ? "" : "that method is not static";
      if (each.isStatic) lack = concat("the method's signature is ", each.signature, ", not ", signature);
    }
    name = found->superclass;
  }
  throw Error(concat(className, " has more than ", kMostAncestors, " ancestors"));
}

}  // namespace jsb::android
