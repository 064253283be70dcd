#include "runtime/android/JavaCode.h"
#include "runtime/android/NativeLibrary.h"
#include "runtime/android/NetworkSecurityConfig.h"
#include "runtime/android/Resources.h"
#include "runtime/base/Attempt.h"

/// The input is a dex file, a library, a table of resources or a network security configuration.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace jsb::android;
  const std::string_view input(reinterpret_cast<const char*>(data), size);
  segmentAlignmentOf(input);
  jsb::failureOf([&] { JavaCode{{DexFile(std::string(input))}}.findLack("org/game/AppActivity", "pay", "()I"); });
  // The first of the first two types in an app's own package.
  for (const char* id : {"@2130771968", "@2130837504"}) jsb::failureOf([&] { resolve(input, id); });
  jsb::failureOf([&] { NetworkSecurityConfig(input, false).permitsCleartext("cdn.a.test"); });
  return 0;
}
