#include "runtime/base/Terminal.h"

#include <unistd.h>

#include "runtime/base/Environment.h"
#include "runtime/base/Text.h"

namespace jsb {
namespace {

void appendEscaped(std::string& text, unsigned char code) {
  constexpr std::string_view kDigits = "0123456789abcdef";
  text += {'\\', 'x', kDigits[code >> 4], kDigits[code & 15]};
}

std::string escapeControls(std::string_view text, bool keepLayout) {
  std::string result;
  result.reserve(text.size());
  for (std::size_t i = 0; i < text.size(); ++i) {
    const auto byte = static_cast<unsigned char>(text[i]);
    const auto next = static_cast<unsigned char>(i + 1 < text.size() ? text[i + 1] : 0);
    const bool isLayout = byte == '\t' || byte == '\n' || (byte == '\r' && next == '\n');
    if (byte == 0xC2 && next >= 0x80 && next <= 0x9F) {  // U+0080 to U+009F
      appendEscaped(result, next);
      ++i;
    } else if ((byte < 0x20 || byte == 0x7F) && !(isLayout && keepLayout)) {
      appendEscaped(result, byte);
    } else {
      result += text[i];
    }
  }
  return result;
}

/// GitHub Actions obeys a line that begins with `::` after any white space, and `##[` anywhere in a line.
std::string escapeWorkflowCommands(std::string text) {
  if ((text.find("::") == text.npos && text.find("##[") == text.npos) || !isUnderGithubActions()) return text;
  std::string result;
  bool isLineBlank = true;
  for (std::string_view rest = text; !rest.empty(); rest.remove_prefix(1)) {
    const bool isCommand = (isLineBlank && rest.starts_with("::")) || rest.starts_with("##[");
    isCommand ? appendEscaped(result, rest.front()) : result.push_back(rest.front());
    isLineBlank = rest.front() == '\n' || (isLineBlank && std::isgraph(static_cast<unsigned char>(rest.front())) == 0);
  }
  return result;
}

}  // namespace

bool isUnderGithubActions() { return environmentValue("GITHUB_ACTIONS") == "true"; }

std::string withoutControls(std::string_view text) { return escapeControls(text, true); }

std::string printable(std::string_view text) { return escapeWorkflowCommands(withoutControls(text)); }

std::string printableLine(std::string_view text) { return escapeWorkflowCommands(escapeControls(text, false)); }

bool isInteractive(std::FILE* stream) {
  return isatty(fileno(stream)) == 1 && environmentValue("NO_COLOR").empty() && environmentValue("TERM") != "dumb";
}

std::string paint(std::FILE* stream, Colour colour, std::string_view text) {
  if (!isInteractive(stream)) return std::string(text);
  return concat("\x1b[", static_cast<int>(colour), 'm', text, "\x1b[0m");
}

void printLine(std::FILE* stream, std::string_view text) {
  if (stream == stderr) std::fflush(stdout);
  const std::string line = concat(text, '\n');
  std::fwrite(line.data(), 1, line.size(), stream);
}

void printLog(LogLevel level, std::string_view message) {
  std::string label;
  if (level == LogLevel::Warning) label = paint(stderr, Colour::Yellow, "warning: ");
  if (level == LogLevel::Error) label = paint(stderr, Colour::Red, "error: ");
  printLine(stderr, label + printable(message));
}

}  // namespace jsb
