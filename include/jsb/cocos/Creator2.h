#pragma once

// What every one of Creator 2's include paths gives, with the target jsb::cocos2.

#include <jsb/cocos.h>
#include <jsb/cocos/Common.h>

#define COCOS2D_VERSION 0x00031300
#define NS_CC ::cocos2d

namespace cocos2d {

template <class T>
using RefPtr = IntrusivePtr<T>;

template <class... Arguments>
void log(const char* format, Arguments... arguments) {
  // The extra argument keeps the compiler from warning of a format that is no literal and has none.
  se::logFormatted(jsb::LogLevel::Info, format, arguments..., 0);
}

/// A script object holds one reference to a Ref that it is made for, which the class's finalizer releases.
inline void retainForScript(Ref* object) { object->retain(); }

template <class... Arguments>
void CCLog(const char* format, Arguments... arguments) {
  log(format, arguments...);
}

}  // namespace cocos2d

template <class T>
bool seval_to_Vector(const se::Value& from, cocos2d::Vector<T>* to) {
  return sevalue_to_native(from, to);
}

template <class T>
bool Vector_to_seval(const cocos2d::Vector<T*>& from, se::Value* to) {
  se::ValueArray objects(from.size());
  auto next = objects.begin();
  return std::ranges::all_of(from, [&](T* object) { return native_ptr_to_seval<T>(object, &*next++); }) &&
         nativevalue_to_se(objects, *to);
}
