#include <jsb/Data.h>
#include <jsb/cocos/Services.h>
#include <jsb/jsb_global.h>
#include <jsb/se/Macros.h>

#include <cstdarg>

#include "runtime/base/Base64.h"

namespace jsb::cocos {

ThreadPool* ThreadPool::getDefaultThreadPool() {
  static ThreadPool pool;
  return &pool;
}

void ThreadPool::pushTask(std::function<void(int)> task, TaskType /*type*/) {
  jsb_event_loop().tasks()->submit([task = std::move(task)] { task(0); }, [] {});
}

std::string format(const char* format, ...) {
  std::va_list arguments;
  va_start(arguments, format);
  std::string text = se::detail::formatList(format, arguments);
  va_end(arguments);
  return text;
}

int base64Encode(const unsigned char* in, unsigned length, char** out) {
  const std::string text = encodeBase64({reinterpret_cast<const char*>(in), length});
  *out = reinterpret_cast<char*>(Data({text.c_str(), text.size() + 1}).takeBuffer());
  return static_cast<int>(text.size());
}

int base64Decode(const unsigned char* in, unsigned length, unsigned char** out) {
  const std::string bytes = decodeBase64({reinterpret_cast<const char*>(in), length}).value_or("");
  *out = Data(bytes).takeBuffer();
  return static_cast<int>(bytes.size());
}

}  // namespace jsb::cocos
