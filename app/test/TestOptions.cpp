#include "app/test/TestOptions.h"

#include "runtime/base/Numbers.h"
#include "runtime/base/Text.h"

void jsb::test::TestOptions::addThreshold(const std::string& text) {
  const std::size_t mark = text.find('=');
  const std::string name = mark == std::string::npos ? "lines" : text.substr(0, mark);
  const double percent = parseNumber<double>(text.substr(mark + 1)).value_or(-1);
  const bool isSound = percent >= 0 && percent <= 100;
  if (!isSound || (name != "lines" && name != "functions" && name != "code"))
    throw Error(concat('"', text, "\" is not lines=N, functions=N or code=N, with N from 0 to 100"));
  coverageThresholds[name] = percent;
}
