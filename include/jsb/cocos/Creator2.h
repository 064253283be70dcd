#pragma once

// What every one of Creator 2's include paths gives, with the target jsb::cocos2.

#include <jsb/cocos.h>
#include <jsb/cocos/Common.h>

namespace cocos2d {

template <class... Arguments>
void log(const char* format, Arguments... arguments) {
  // The extra argument keeps the compiler from warning of a format that is no literal and has none.
  se::logFormatted(jsb::LogLevel::Info, format, arguments..., 0);
}

/// A script object holds one reference to a Ref that it is made for, which the class's finalizer releases.
inline void retainForScript(Ref* object) { object->retain(); }

}  // namespace cocos2d
