#include "app/test/FailureLocator.h"

#include <jsb/Error.h>

#include "app/test/Discovery.h"
#include "runtime/base/Attempt.h"
#include "runtime/base/Text.h"

namespace jsb::test {
namespace {

constexpr std::size_t kMessageLimit = 64 << 10;
constexpr std::size_t kMostFrames = 128;
constexpr int kLinesAround = 2;
/// A minified line is shown from a little before the failure, up to this many characters.
constexpr std::size_t kExcerptWidth = 160;

bool startsCharacter(char byte) { return (static_cast<unsigned char>(byte) & 0xC0) != 0x80; }

/// The rest of a line after its first `count` characters.
std::string_view afterCharacters(std::string_view line, std::size_t count) {
  const auto rest = std::ranges::find_if(line, [&](char byte) { return startsCharacter(byte) && count-- == 0; });
  return {rest, line.end()};
}

std::string_view firstCharacters(std::string_view line, std::size_t count) {
  return line.substr(0, line.size() - afterCharacters(line, count).size());
}

/// White space as wide as the text, whatever the width of a tab.
std::string blankLike(std::string_view text) {
  std::string blank;
  for (const char byte : text) {
    if (startsCharacter(byte)) blank += byte == '\t' ? '\t' : ' ';
  }
  return blank;
}

std::string formatExcerpt(std::string_view text, int line, std::size_t column) {
  if (text.starts_with(kByteOrderMark)) text.remove_prefix(kByteOrderMark.size());
  const std::vector<std::string_view> lines = splitLines(text);
  if (line > std::ssize(lines) + 1) return "";
  const int last = std::min(line + kLinesAround, static_cast<int>(lines.size()));
  const std::size_t skipped = column < kExcerptWidth ? 0 : column - kExcerptWidth / 2;
  const std::size_t width = concat(last).size();
  std::string excerpt;
  for (int number = std::max(1, line - kLinesAround); number <= last; ++number) {
    const std::string_view shown = firstCharacters(afterCharacters(lines[number - 1], skipped), kExcerptWidth);
    excerpt += concat(excerpt.empty() ? "" : "\n", number == line ? "> " : "  ",
                      std::string(width - concat(number).size(), ' '), number, shown.empty() ? " |" : " | ", shown);
    if (number != line) continue;
    excerpt +=
        concat('\n', std::string(width + 2, ' '), " | ", blankLike(firstCharacters(shown, column - 1 - skipped)), '^');
  }
  return excerpt;
}

}  // namespace

Stack usersFramesOf(se::ScriptEngine& engine, const se::Value& error, std::string_view text) {
  const auto isOurs = [](const StackFrame& frame) { return !isUsersScript(frame.file); };
  Stack frames = engine.describeError(error).frames;
  std::erase_if(frames, isOurs);
  const bool hasOnlyText = frames.empty();
  for (StackFrame& frame : parseStack(text)) {
    if ((frame.isAwaiting || hasOnlyText) && !isOurs(frame)) frames.push_back(std::move(frame));
  }
  return frames;
}

std::string clipped(std::string_view text, std::size_t limit) {
  if (text.size() <= limit) return std::string(text);
  std::size_t size = limit;
  while (size > 0 && !startsCharacter(text[size])) --size;
  return concat(text.substr(0, size), "… (cut at the limit of ", describeSize(limit), ')');
}

Problem FailureLocator::locate(Problem problem) {
  problem.message = clipped(problem.message, kMessageLimit);
  for (const StackFrame& built : std::exchange(problem.frames, {})) {
    if (!isUsersScript(built.file) || _mapper.isInWrapper(built) || problem.frames.size() == kMostFrames) continue;
    StackFrame& source = problem.frames.emplace_back(_mapper.map(built));
    if (problem.excerpt.empty()) problem.excerpt = excerptAt(built, source);
    source.file = displayPath(source.file);
    source.function = clipped(source.function, kMessageLimit / kMostFrames);
  }
  return problem;
}

std::string FailureLocator::excerptAt(const StackFrame& built, const StackFrame& position) {
  if (isSecret(built.file) || isSecret(position.file)) return "";
  if (const std::string_view source = _mapper.sourceTextAt(built); !source.empty()) {
    return formatExcerpt(source, position.line, position.column);
  }
  if (!isUsersScript(position.file)) return "";
  // The failure is worth more than the news that its script has gone.
  return valueOr(std::string(),
                 [&] { return formatExcerpt(_scripts.readLocated(position.file), position.line, position.column); });
}

}  // namespace jsb::test
