#include "app/test/TestOptions.h"

#include <charconv>

#include "runtime/base/Text.h"

void jsb::test::TestOptions::addThreshold(const std::string& text) {
  const std::size_t mark = text.find('=');
  const std::string name = mark == std::string::npos ? "lines" : text.substr(0, mark);
  double percent = -1;
  const char* end = text.data() + text.size();
  const bool isNumber = std::from_chars(text.data() + (mark + 1), end, percent).ptr == end;
  const bool isSound = isNumber && percent >= 0 && percent <= 100;
  if (!isSound || (name != "lines" && name != "functions" && name != "code"))
    throw Error(concat('"', text, "\" is not lines=N, functions=N or code=N, with N from 0 to 100"));
  coverageThresholds[name] = percent;
}
