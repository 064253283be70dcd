#pragma once

// The macros that Cocos code uses around its bindings, in Creator 2's spelling and in Creator 3's.

#include <jsb/se/Macros.h>

#include <cassert>
#include <numbers>

// NOLINTBEGIN(bugprone-macro-parentheses): many of these take a type or a name.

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
#define CC_DEPRECATED(...) CC_DEPRECATED_ATTRIBUTE
#define CC_FORCE_INLINE inline __attribute__((always_inline))
#define CC_FORMAT_PRINTF(position, first) __attribute__((__format__(printf, position, first)))
#define CC_PREDICT_TRUE(condition) __builtin_expect(static_cast<bool>(condition), 1)
#define CC_PREDICT_FALSE(condition) __builtin_expect(static_cast<bool>(condition), 0)
#define CC_CONSTRUCTOR_ACCESS public
#define CC_TOSTR(name) #name
#define SE_QUOTEME(name) CC_TOSTR(name)
#define SE_TYPE_NAME(type) typeid(type).name()

#define CC_ASSERT(condition) assert(condition)
#define CC_ASSERT_NOT_NULL(pointer) assert((pointer) != nullptr)
#define CC_ASSERT_NULL(pointer) assert((pointer) == nullptr)
#define CC_ASSERT_TRUE(condition) assert(condition)
#define CC_ASSERT_FALSE(condition) assert(!(condition))
#define CC_ASSERT_ZERO(number) assert((number) == 0)
#define CC_ASSERT_NONZERO(number) assert((number) != 0)
#define CC_ASSERT_EQ(one, other) assert((one) == (other))
#define CC_ASSERT_NE(one, other) assert((one) != (other))
#define CC_ASSERT_LT(one, other) assert((one) < (other))
#define CC_ASSERT_LE(one, other) assert((one) <= (other))
#define CC_ASSERT_GT(one, other) assert((one) > (other))
#define CC_ASSERT_GE(one, other) assert((one) >= (other))
#define CC_ASSERTF(condition, ...) SE_ASSERT(condition, __VA_ARGS__)
#define CC_ABORT() assert(false)
#define CC_ABORTF(...) SE_ASSERT(false, __VA_ARGS__)
#define CCASSERT(condition, message) assert((condition) && (message))
#define SE_ASSERT(condition, ...) static_cast<void>((condition) || (SE_LOGE(__VA_ARGS__), assert(condition), false))
#define CC_BREAK_IF(condition) \
  if (condition) break

#define CC_SAFE_DELETE(pointer) static_cast<void>(delete (pointer), (pointer) = nullptr)
#define CC_SAFE_DELETE_ARRAY(pointer) static_cast<void>(delete[](pointer), (pointer) = nullptr)
#define CC_MALLOC(size) malloc(size)
#define CC_FREE(pointer) free(pointer)
#define CC_SAFE_FREE(pointer) static_cast<void>(free(pointer), (pointer) = nullptr)
#define CC_SAFE_RETAIN(pointer) ((pointer) != nullptr ? (pointer)->retain() : void())
#define CC_SAFE_ADD_REF(pointer) CC_SAFE_RETAIN(pointer)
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
#define DO_CC_LOG_ERROR(...) SE_LOGE(__VA_ARGS__)
#define CC_LOG_FATAL(...) SE_LOGE(__VA_ARGS__)

#define SE_PRECONDITION2_VOID(condition, ...) SE_PRECONDITION2(condition, , __VA_ARGS__)
#define SE_PRECONDITION2_FUNCNAME_VOID(condition, name, ...) SE_PRECONDITION2_VOID(condition, __VA_ARGS__)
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

#define CC_CALLBACK_0(method, target, ...) std::bind(&method, target __VA_OPT__(, ) __VA_ARGS__)
#define CC_CALLBACK_1(method, target, ...) \
  CC_CALLBACK_0(method, target, std::placeholders::_1 __VA_OPT__(, ) __VA_ARGS__)
#define CC_CALLBACK_2(method, target, ...) \
  CC_CALLBACK_1(method, target, std::placeholders::_2 __VA_OPT__(, ) __VA_ARGS__)
#define CC_CALLBACK_3(method, target, ...) \
  CC_CALLBACK_2(method, target, std::placeholders::_3 __VA_OPT__(, ) __VA_ARGS__)

// A protected field with public accessors. The CC_PROPERTY forms only declare those.
// clang-format off
#define JSB_FIELD(Type, field, Passed, Name) protected: Type field; public: virtual Passed get##Name() const
#define CC_SYNTHESIZE_READONLY(Type, field, Name) JSB_FIELD(Type, field, Type, Name) { return field; }
#define CC_SYNTHESIZE_READONLY_PASS_BY_REF(Type, field, Name) JSB_FIELD(Type, field, const Type&, Name) { return field; }
#define CC_SYNTHESIZE(Type, field, Name) \
  CC_SYNTHESIZE_READONLY(Type, field, Name) virtual void set##Name(Type jsbGiven) { field = jsbGiven; }
#define CC_SYNTHESIZE_PASS_BY_REF(Type, field, Name) \
  CC_SYNTHESIZE_READONLY_PASS_BY_REF(Type, field, Name) virtual void set##Name(const Type& jsbGiven) { field = jsbGiven; }
#define CC_SYNTHESIZE_RETAIN(Type, field, Name) \
  CC_SYNTHESIZE_READONLY(Type, field, Name)     \
  virtual void set##Name(Type jsbGiven) { CC_SAFE_RETAIN(jsbGiven), CC_SAFE_RELEASE(field), field = jsbGiven; }
#define CC_PROPERTY_READONLY(Type, field, Name) JSB_FIELD(Type, field, Type, Name);
#define CC_PROPERTY(Type, field, Name) CC_PROPERTY_READONLY(Type, field, Name) virtual void set##Name(Type);
// clang-format on

#define CREATE_FUNC(Type)                       \
  static Type* create() {                       \
    auto made = std::make_unique<Type>();       \
    if (!made->init()) return nullptr;          \
    return made->autorelease(), made.release(); \
  }

#define CC_DISALLOW_COPY_AND_ASSIGN(Type) \
  Type(const Type&) = delete;             \
  Type& operator=(const Type&) = delete;
#define CC_DISALLOW_COPY_MOVE_ASSIGN(Type) CC_DISALLOW_COPY_AND_ASSIGN(Type)

#define CC_DEGREES_TO_RADIANS(angle) ((angle)*std::numbers::pi_v<float> / 180)
#define CC_RADIANS_TO_DEGREES(angle) ((angle)*180 / std::numbers::pi_v<float>)

// NOLINTEND(bugprone-macro-parentheses)
