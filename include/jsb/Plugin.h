#pragma once

// A plug-in is a shared library of native bindings, which `jsb run --plugin FILE` loads. CMake's jsb_add_plugin builds
// one. It takes jsb's code from the command that loads it, so it fits only the version that it was built against.

#include <jsb/Command.h>
#include <jsb/SeApi.h>
#include <jsb/Version.h>

// NOLINTBEGIN(bugprone-macro-parentheses): the macros are definitions, and no expressions.
/// The command looks for this text in the file before it runs any of the plug-in's code.
#define JSB_PLUGIN_STAMP_PREFIX "jsb plug-in for version "
#define JSB_PLUGIN_STAMP(symbol) \
  extern "C" [[gnu::visibility("default")]] const char symbol[] = JSB_PLUGIN_STAMP_PREFIX JSB_BUILD_VERSION;

/// Names the plug-in's `bool(se::Object* global)`, which runs in every new VM. Use it once, outside any function.
#define JSB_PLUGIN(...)                                                                       \
  JSB_PLUGIN_STAMP(jsb_plugin_stamp)                                                          \
  extern "C" [[gnu::visibility("default")]] bool jsb_plugin_register(se::Object* jsbGlobal) { \
    return (__VA_ARGS__)(jsbGlobal);                                                          \
  }

/// Optional: names the subclass of FileUtils that the command is to use.
#define JSB_PLUGIN_FILE_UTILS(...)                                                         \
  extern "C" [[gnu::visibility("default")]] jsb::FileUtils* jsb_plugin_make_file_utils() { \
    return jsb::FileUtils::create<__VA_ARGS__>().release();                                \
  }
// NOLINTEND(bugprone-macro-parentheses)
