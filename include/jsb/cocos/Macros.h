#pragma once

// The macros that Cocos code uses around its bindings, in Creator 2's spelling and in Creator 3's.

#include <jsb/se/Macros.h>

#include <cassert>

#if JSB_COCOS == 3
#define JSB_COCOS_NAMESPACE cc
#else
#define JSB_COCOS_NAMESPACE cocos2d
#endif

// The platform is the Mac unless you define another. A project's code compiles for it, as for the simulator, with no
// JNI and no phone's SDK; and unlike Linux it is in the lists that generated bindings are guarded by.
#define CC_PLATFORM_UNKNOWN 0
#define CC_PLATFORM_IOS 1
#define CC_PLATFORM_ANDROID 2
#define CC_PLATFORM_WIN32 3
#define CC_PLATFORM_LINUX 5
#define CC_PLATFORM_MAC 8
#define CC_PLATFORM_WINRT 13
#define CC_PLATFORM_OPENHARMONY 14
#define CC_PLATFORM_OHOS 15
#define CC_PLATFORM_MAC_IOS CC_PLATFORM_IOS
#define CC_PLATFORM_MACOS CC_PLATFORM_MAC
#define CC_PLATFORM_MAC_OSX CC_PLATFORM_MAC
#define CC_PLATFORM_WINDOWS CC_PLATFORM_WIN32
#ifndef CC_TARGET_PLATFORM
#define CC_TARGET_PLATFORM CC_PLATFORM_MAC
#endif
#ifndef CC_PLATFORM
#define CC_PLATFORM CC_TARGET_PLATFORM
#endif

#define SCRIPT_ENGINE_NONE 0
#define SCRIPT_ENGINE_SM 1
#define SCRIPT_ENGINE_V8 2
#define SCRIPT_ENGINE_JSC 3
#define SCRIPT_ENGINE_NAPI 5
#define SCRIPT_ENGINE_TYPE SCRIPT_ENGINE_V8

#define CC_DLL
#define CC_UNUSED __attribute__((unused))
#define SE_UNUSED CC_UNUSED
#define CC_UNUSED_PARAM(name) static_cast<void>(name)
#define CC_DEPRECATED_ATTRIBUTE __attribute__((deprecated))
#define SE_DEPRECATED_ATTRIBUTE CC_DEPRECATED_ATTRIBUTE

#define CC_ASSERT(condition) assert(condition)
#define CC_ASSERT_NOT_NULL(pointer) assert((pointer) != nullptr)
#define CCASSERT(condition, message) assert((condition) && (message))
#define SE_ASSERT(condition, ...) static_cast<void>((condition) || (SE_LOGE(__VA_ARGS__), assert(condition), false))
#define CC_BREAK_IF(condition) \
  if (condition) break

#define CC_SAFE_DELETE(pointer) static_cast<void>(delete (pointer), (pointer) = nullptr)
#define CC_SAFE_DELETE_ARRAY(pointer) static_cast<void>(delete[](pointer), (pointer) = nullptr)
#define CC_SAFE_FREE(pointer) static_cast<void>(free(pointer), (pointer) = nullptr)
#define CC_SAFE_RETAIN(pointer) ((pointer) != nullptr ? (pointer)->retain() : void())
#define CC_SAFE_RELEASE(pointer) ((pointer) != nullptr ? (pointer)->release() : void())
#define CC_SAFE_RELEASE_NULL(pointer) static_cast<void>(CC_SAFE_RELEASE(pointer), (pointer) = nullptr)

#define CCLOG(...) SE_LOGD(__VA_ARGS__)
#define CCLOGWARN(...) se::logFormatted(jsb::LogLevel::Warning, __VA_ARGS__)
#define CCLOGERROR(...) SE_LOGE(__VA_ARGS__)
// Generated code logs every finalizer with this, so as in Cocos it is silent unless it is asked for.
#define CCLOGINFO(...) (JSB_LOGS_INFO ? SE_LOGD(__VA_ARGS__) : void())
#if COCOS2D_DEBUG > 1
#define JSB_LOGS_INFO true
#else
#define JSB_LOGS_INFO false
#endif
#define CC_LOG_DEBUG(...) SE_LOGD(__VA_ARGS__)
#define CC_LOG_INFO(...) se::logFormatted(jsb::LogLevel::Info, __VA_ARGS__)
#define CC_LOG_WARNING(...) CCLOGWARN(__VA_ARGS__)
#define CC_LOG_ERROR(...) SE_LOGE(__VA_ARGS__)
#define CC_LOG_FATAL(...) SE_LOGE(__VA_ARGS__)

#define SE_PRECONDITION2_VOID(condition, ...) SE_PRECONDITION2(condition, , __VA_ARGS__)
#define SE_PRECONDITION4(condition, result, errorCode) \
  SE_PRECONDITION2(condition, result, "%s failed with the error code %d", __func__, static_cast<int>(errorCode))
#define SE_PRECONDITION_ERROR_BREAK(condition, ...) \
  if (!(condition)) {                               \
    SE_LOGE(__VA_ARGS__);                           \
    break;                                          \
  }

/// These two let a method serve as an accessor too, under the names `_SE(f_asGetter)` and `_SE(f_asSetter)`.
#define SE_BIND_FUNC_AS_PROP_GET(name) \
  SE_DECLARE_FUNC(name##_asGetter) { return name(state); }
#define SE_BIND_FUNC_AS_PROP_SET(name) \
  SE_DECLARE_FUNC(name##_asSetter) { return name(state); }
/// For a function that takes the private data of `this`, and nothing else.
#define SE_BIND_FUNC_FAST(name) \
  SE_DECLARE_FUNC(name) { return name(state.nativeThisObject()), true; }

/// Cocos has to be told which types are bound classes. jsb finds that out when they are bound.
#define JSB_REGISTER_OBJECT_TYPE(...) static_assert(true)
