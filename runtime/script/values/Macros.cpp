#include <jsb/se/Macros.h>

#include <cstdio>
#include <cstdlib>

#include "runtime/base/Handle.h"

std::string se::detail::formatList(const char* format, std::va_list arguments) {
  char* text = nullptr;
  const int size = ::vasprintf(&text, format, arguments);
  if (size < 0) return "";
  const jsb::Handle<char, std::free> owner(text);
  return {text, static_cast<std::size_t>(size)};
}

void se::logFormatted(jsb::LogLevel level, const char* format, ...) {
  std::va_list arguments;
  va_start(arguments, format);
  std::string line = detail::formatList(format, arguments);
  va_end(arguments);
  if (line.ends_with('\n')) line.pop_back();
  jsb::log(level, line);
}
