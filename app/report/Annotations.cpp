#include "app/report/Annotations.h"

#include <filesystem>
#include <random>
#include <span>

#include "runtime/base/Environment.h"
#include "runtime/base/Terminal.h"
#include "runtime/base/Text.h"

namespace jsb::report {
namespace {

constexpr std::size_t kMostAnnotations = 10;

std::string percentEscaped(std::string_view text, std::string_view special) {
  constexpr std::string_view kDigits = "0123456789ABCDEF";
  std::string escaped;
  for (const char character : withoutControls(text)) {
    special.find(character) == special.npos ? escaped += character
                                            : escaped += concat('%', kDigits[character / 16], kDigits[character % 16]);
  }
  return escaped;
}

std::string propertyText(std::string_view text) { return percentEscaped(text, "%\r\n:,"); }

/// GitHub wants a file's path from the root of the checkout.
std::string placeProperties(std::string_view place) {
  const std::size_t column = place.rfind(':');
  const std::size_t line = column == place.npos || column == 0 ? place.npos : place.rfind(':', column - 1);
  if (line == place.npos || place.starts_with('@')) return "";
  std::filesystem::path file = place.substr(0, line);
  std::error_code ignored;
  if (const std::string checkout = environmentValue("GITHUB_WORKSPACE"); !checkout.empty())
    file = std::filesystem::proximate(file, checkout, ignored);
  return concat("file=", propertyText(file.native()), ",line=", place.substr(line + 1, column - line - 1),
                ",col=", place.substr(column + 1), ',');
}

}  // namespace

void annotate(std::FILE* stream, LogLevel level, std::vector<Annotation> annotations) {
  if (!isUnderGithubActions()) return;
  if (annotations.size() > kMostAnnotations) {
    Annotation rest{"", concat(annotations.size() - kMostAnnotations + 1, " more"), ""};
    for (const auto& [place, title, message] : std::span(annotations).subspan(kMostAnnotations - 1))
      rest.message += concat(title, ": ", message.substr(0, message.find('\n')), '\n');
    annotations.resize(kMostAnnotations);
    annotations.back() = std::move(rest);
  }
  for (const auto& [place, title, message] : annotations) {
    printLine(stream, concat("::", level == LogLevel::Error ? "error " : "warning ", placeProperties(place),
                             "title=", propertyText(title), "::", percentEscaped(message, "%\r\n")));
  }
}

MutedWorkflowCommands::MutedWorkflowCommands(std::FILE* stream) : _stream(stream) {
  if (!isUnderGithubActions()) return;
  std::random_device random;
  _token = concat("jsb-", random(), random());
  printLine(_stream, "::stop-commands::" + _token);
}

MutedWorkflowCommands::~MutedWorkflowCommands() {
  if (!_token.empty()) printLine(_stream, concat("::", _token, "::"));
}

}  // namespace jsb::report
