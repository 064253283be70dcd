#include "app/report/Wording.h"

#include <boost/algorithm/string/join.hpp>
#include <cmath>

#include "runtime/base/Stack.h"
#include "runtime/base/Text.h"

namespace jsb::report {

std::string placeOf(const Problem& problem) {
  return problem.frames.empty() ? "" : describePlace(problem.frames.front());
}

std::string headOf(const Problem& problem) {
  return concat(problem.kind == Problem::Kind::LoggedError ? "The game logged an error: " : "", problem.message);
}

std::string whereOf(const Problem& problem) {
  std::string text = problem.excerpt.empty() ? "" : problem.excerpt + '\n';
  for (const StackFrame& frame : problem.frames) text += concat(text.empty() ? "" : "\n", describeFrame(frame));
  return text;
}

std::string describe(const Problem& problem) {
  return problem.frames.empty() ? headOf(problem) : concat(headOf(problem), "\n\n", whereOf(problem));
}

std::string joinTitles(const std::vector<std::string>& titles) { return boost::join(titles, " › "); }

std::string indented(std::string_view text, std::string_view margin) {
  std::string result;
  char previous = '\n';
  for (const char character : text) {
    if (previous == '\n' && character != '\n') result += margin;
    result += previous = character;
  }
  return result;
}

std::string describeGrowth(std::int64_t bytes) { return concat(bytes < 0 ? '-' : '+', describeSize(std::abs(bytes))); }

std::string formatSeconds(double seconds) {
  const long long milliseconds = std::llround(seconds * 1000);
  return concat(milliseconds / 1000, '.', concat(1000 + milliseconds % 1000).substr(1));
}

}  // namespace jsb::report
