#include "app/test/Results.h"

#include <cmath>

#include "runtime/base/Text.h"

namespace jsb::test {

std::string Failure::describe() const {
  std::string text = message;
  if (!excerpt.empty()) text += concat("\n\n", excerpt);
  if (!stack.empty()) text += concat("\n\n", stack);
  return text;
}

std::string joinTitles(const std::vector<std::string>& titles) {
  std::string name;
  for (const std::string& title : titles) name += concat(&title == titles.data() ? "" : " › ", title);
  return name;
}

std::string indented(std::string_view text, std::string_view margin) {
  std::string result;
  char previous = '\n';
  for (const char character : text) {
    if (previous == '\n' && character != '\n') result += margin;
    result += previous = character;
  }
  return result;
}

std::string formatSeconds(double seconds) {
  const long long milliseconds = std::llround(seconds * 1000);
  return concat(milliseconds / 1000, '.', concat(1000 + milliseconds % 1000).substr(1));
}

}  // namespace jsb::test
