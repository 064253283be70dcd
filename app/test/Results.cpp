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

std::vector<std::string_view> splitLines(std::string_view text) {
  std::vector<std::string_view> lines;
  while (!text.empty()) {
    const std::string_view line = text.substr(0, text.find('\n'));
    lines.push_back(line.substr(0, line.size() - (line.ends_with('\r') ? 1 : 0)));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
  }
  return lines;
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
