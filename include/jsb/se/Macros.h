#pragma once

// Cocos' binding macros. Each SE_BIND macro follows a `bool f(se::State&)`, and defines the function that `_SE(f)`
// names.

#include <jsb/Log.h>
#include <jsb/se/Class.h>

#include <cstdarg>

namespace se {
namespace detail {

std::string formatList(const char* format, std::va_list arguments);

}  // namespace detail

[[gnu::format(printf, 2, 3)]] void logFormatted(jsb::LogLevel level, const char* format, ...);

}  // namespace se

#define _SE(name) name##Registry

#define SE_DECLARE_FUNC(name) bool name##Registry(se::State& state)
#define SE_DECLARE_FINALIZE_FUNC(name) SE_DECLARE_FUNC(name);

#define SE_BIND_FUNC(name) \
  SE_DECLARE_FUNC(name) { return name(state); }
#define SE_BIND_PROP_GET(name) SE_BIND_FUNC(name)
/// The new value is `args()[0]`.
#define SE_BIND_PROP_SET(name) SE_BIND_FUNC(name)
/// It has `nativeThisObject()` alone, which it must free, and must not run scripts.
#define SE_BIND_FINALIZE_FUNC(name) SE_BIND_FUNC(name)

/// `name` sets the private data of `thisObject()`. A script method `_ctor` then gets the same arguments.
#define SE_BIND_CTOR(name, cls, finalizer) \
  SE_DECLARE_FUNC(name) { return se::construct(state, cls, name, _SE(finalizer)); }
/// Likewise, for a method that a script's subclass calls on an object of its own.
#define SE_BIND_SUB_CLS_CTOR(name, cls, finalizer) SE_BIND_CTOR(name, cls, finalizer)

// These log, printf style. None gives the script an exception.
#define SE_LOGD(...) se::logFormatted(jsb::LogLevel::Debug, __VA_ARGS__)
#define SE_LOGE(...) se::logFormatted(jsb::LogLevel::Error, __VA_ARGS__)
#define SE_REPORT_ERROR(...) SE_LOGE(__VA_ARGS__)

#define SE_PRECONDITION3(condition, result, statement) \
  do {                                                 \
    if (!(condition)) {                                \
      statement;                                       \
      return result;                                   \
    }                                                  \
  } while (false)
#define SE_PRECONDITION2(condition, result, ...) SE_PRECONDITION3(condition, result, SE_LOGE(__VA_ARGS__))

#define SAFE_INC_REF(object)                     \
  do {                                           \
    if ((object) != nullptr) (object)->incRef(); \
  } while (false)
#define SAFE_DEC_REF(object)                     \
  do {                                           \
    if ((object) != nullptr) (object)->decRef(); \
    (object) = nullptr;                          \
  } while (false)
