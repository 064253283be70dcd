#include <jsb/se/Macros.h>

#include <cstdarg>
#include <cstdio>
#include <cstdlib>

#include "runtime/base/Handle.h"

void se::logFormatted(jsb::LogLevel level, const char* format, ...) {
  std::va_list arguments;
  va_start(arguments, format);
  char* text = nullptr;
  const int size = ::vasprintf(&text, format, arguments);
  va_end(arguments);
  if (size < 0) return;
  const jsb::Handle<char, std::free> owner(text);
  std::string_view line(text, static_cast<std::size_t>(size));
  if (line.ends_with('\n')) line.remove_suffix(1);
  jsb::log(level, line);
}
