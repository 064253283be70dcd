#include "runtime/base/Stack.h"

#include "runtime/base/Numbers.h"
#include "runtime/base/Text.h"

namespace jsb {
namespace {

bool takePrefix(std::string_view& text, std::string_view prefix) {
  const bool isThere = text.starts_with(prefix);
  if (isThere) text.remove_prefix(prefix.size());
  return isThere;
}

/// Takes `:NUMBER` off the end of `text`. V8 counts from one, so 0 means that there was none.
int takeLastNumber(std::string_view& text) {
  const std::size_t colon = text.rfind(':');
  if (colon == std::string_view::npos) return 0;
  const int number = parseNumber<int>(text.substr(colon + 1)).value_or(0);
  text = text.substr(0, colon);
  return number > 0 ? number : 0;
}

/// Where the name ends in `NAME (PLACE)`. Either may hold brackets, so this looks for the last bracket's partner.
std::size_t findEndOfName(std::string_view text) {
  int depth = 0;
  for (std::size_t at = text.size() - 1; at > 0; --at) {
    if (text[at] == ')') ++depth;
    if (text[at] == '(' && --depth <= 0 && text[at - 1] == ' ') return at - 1;
  }
  return text.find(" (");
}

}  // namespace

std::string describePlace(const StackFrame& frame) {
  return concat(frame.file.empty() ? "<anonymous>" : frame.file, ':', frame.line, ':', frame.column);
}

std::string describeFrame(const StackFrame& frame) {
  const std::string place = describePlace(frame);
  return concat(frame.isAwaiting ? "at async " : "at ",
                frame.function.empty() ? place : concat(frame.function, " (", place, ')'));
}

std::string formatStack(const Stack& stack) {
  std::string text;
  for (const StackFrame& frame : stack) text += concat(text.empty() ? "    " : "\n    ", describeFrame(frame));
  return text;
}

std::optional<StackFrame> parseFrame(std::string_view line) {
  line.remove_prefix(std::min(line.find_first_not_of(' '), line.size()));
  if (!takePrefix(line, "at ")) return std::nullopt;
  StackFrame frame{.isAwaiting = takePrefix(line, "async ")};
  if (line.ends_with(')')) {
    const std::size_t end = findEndOfName(line);
    if (end == std::string_view::npos) return std::nullopt;
    frame.function = line.substr(0, end);
    line = line.substr(end + 2, line.size() - end - 3);
  }
  frame.column = takeLastNumber(line);
  frame.line = takeLastNumber(line);
  frame.file = line;
  return frame.line > 0 && frame.column > 0 ? std::optional(frame) : std::nullopt;
}

Stack parseStack(std::string_view text) {
  Stack stack;
  for (const std::string_view line : splitLines(text)) {
    if (std::optional<StackFrame> frame = parseFrame(line)) stack.push_back(std::move(*frame));
  }
  return stack;
}

}  // namespace jsb
