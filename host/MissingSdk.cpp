#include "host/MissingSdk.h"

#include <algorithm>
#include <array>

#include "runtime/base/Text.h"

namespace jsb {
namespace {

/// No SDK defines these. A stub for one would hide a fault that a phone has too, or only move the error.
constexpr std::array<std::string_view, 8> kGlobalsOfOthers{
    // Module systems, and Node.
    " module exports require define System process global Buffer setImmediate clearImmediate regeneratorRuntime ",
    // The engine, and its editor.
    " cc sp spine dragonBones jsb gfx renderer middleware Editor _CCSettings ",
    // Creator 3's macros, which a script has to import. Creator 2's begin with CC_.
    " BUILD DEBUG DEV EDITOR EDITOR_NOT_IN_PREVIEW HTML5 JSB MINIGAME NATIVE PREVIEW RUNTIME_BASED SUPPORT_JIT TEST ",
    " ALIPAY ANDROID BAIDU BYTEDANCE HUAWEI IOS OPPO TAOBAO VIVO WECHAT XIAOMI ",
    // The hosts of mini games.
    " wx tt qq qg my swan ks FBInstant ",
    // The language, of which an older phone has less.
    " globalThis BigInt BigInt64Array BigUint64Array WeakRef FinalizationRegistry AggregateError Iterator Intl "
    "WebAssembly SharedArrayBuffer Atomics arguments await ",
    // Browsers.
    " window self document navigator location history screen alert confirm prompt fetch atob btoa crypto indexedDB "
    "sessionStorage queueMicrotask structuredClone AbortController Audio AudioContext Blob CustomEvent DOMParser Event "
    "EventTarget File FileReader FormData Headers Image Request Response TextDecoder TextEncoder URL URLSearchParams "
    "Worker ",
    // Test runners.
    " describe it test expect jest ",
};

/// `__` begins the names of Node's, TypeScript's and bundlers' helpers.
constexpr std::array<std::string_view, 3> kPrefixesOfOthers{"CC_", "__", "HTML"};

}  // namespace

std::string missingSdkIn(std::string_view message) {
  constexpr std::string_view kBefore = "ReferenceError: ";
  const std::size_t start = message.find(kBefore);
  if (start == std::string_view::npos) return "";
  message.remove_prefix(start + kBefore.size());
  const std::string_view name = message.substr(0, message.find(' '));
  const std::string word = concat(' ', name, ' ');
  const bool isOfOthers =
      std::ranges::any_of(kGlobalsOfOthers, [&](std::string_view list) { return list.find(word) != list.npos; }) ||
      std::ranges::any_of(kPrefixesOfOthers, [&](std::string_view prefix) { return name.starts_with(prefix); });
  return !isOfOthers && message.substr(name.size()).starts_with(" is not defined") ? std::string(name) : "";
}

}  // namespace jsb
