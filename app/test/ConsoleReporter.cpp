#include "app/test/ConsoleReporter.h"

#include <array>
#include <boost/algorithm/string/join.hpp>
#include <set>

#include "runtime/base/Text.h"

namespace jsb::test {
namespace {

struct StatusStyle {
  std::string_view word;
  std::string_view mark;
  Colour colour;
};

/// In the order of Status.
constexpr std::array<StatusStyle, 4> kStatusStyles{{
    {"passed", "✓", Colour::Green},
    {"failed", "✕", Colour::Red},
    {"skipped", "○", Colour::Yellow},
    {"todo", "✎", Colour::Cyan},
}};

constexpr std::string_view kEraseLine = "\r\x1b[K";
// With wrapping off, a progress line that is too long stays one line, which can be erased.
constexpr std::string_view kWrapOff = "\x1b[?7l";
constexpr std::string_view kWrapOn = "\x1b[?7h";

}  // namespace

void ConsoleReporter::showProgress(const std::vector<const FileResult*>& running) {
  if (!isInteractive(_stream)) return;
  std::size_t tests = _testsDone;
  std::string names;
  for (const FileResult* file : running) {
    tests += file->tests.size();
    names += concat(' ', printableLine(file->path));
  }
  drawProgress(concat(_filesDone, '/', countOf(_fileCount, "file"), ", ", _filesFailed, " failed, ",
                      countOf(tests, "test"), ". Running", names));
}

void ConsoleReporter::showFile(const FileResult& file) {
  ++_filesDone;
  _filesFailed += file.hasFailed() ? 1 : 0;
  _testsDone += file.tests.size();

  std::string text = file.hasFailed() ? paint(_stream, Colour::Red, "FAIL") : paint(_stream, Colour::Green, "PASS");
  text += concat(' ', printableLine(file.path), '\n', indented(printable(file.output), "  | "));
  if (_fileCount == 1) {
    for (const TestResult& test : file.tests) text += describeTest(test);
  }
  for (const TestResult& test : file.tests) {
    text += describeFailures(joinTitles(test.titles), test.failures);
    if (test.isFlaky())
      text += describeFailures(joinTitles(test.titles) + " is flaky: it passed when it was tried again",
                               {test.earlierFailures.front()});
    if (!test.evidence.screenNotes.empty()) text += '\n';
    for (const std::string& note : test.evidence.screenNotes) text += concat("    ", printableLine(note), '\n');
  }
  text += describeFailures(kOutsideTests, file.failures);
  print(file.hasFailed() ? text + '\n' : text);
}

void ConsoleReporter::showTotals(const std::vector<FileResult>& files, double seconds) {
  std::vector<std::size_t> tests(kStatusStyles.size());
  std::size_t flaky = 0;
  std::set<std::string> phones;
  for (const FileResult& file : files) {
    if (!file.phone.empty()) phones.insert("\nPhone: " + file.phone);
    for (const TestResult& test : file.tests) ++tests[static_cast<std::size_t>(test.status)];
    flaky += std::ranges::count_if(file.tests, &TestResult::isFlaky);
  }
  drawProgress("");
  print(concat("\nFiles: ", describeCounts({_filesDone - _filesFailed, _filesFailed}),
               _filesDone < _fileCount ? concat(" (--bail left out ", _fileCount - _filesDone, " more)") : "",
               "\nTests: ", describeCounts(tests), flaky > 0 ? concat(" (", flaky, " flaky)") : "",
               boost::join(phones, ""), "\nTime:  ", formatSeconds(seconds), " s\n"));
}

std::string ConsoleReporter::describeTest(const TestResult& test) const {
  const StatusStyle& style = kStatusStyles.at(static_cast<std::size_t>(test.status));
  return concat("  ", paint(_stream, style.colour, style.mark), ' ', printableLine(joinTitles(test.titles)), '\n');
}

std::string ConsoleReporter::describeFailures(std::string_view name, const std::vector<Failure>& failures) const {
  std::string text;
  for (const Failure& failure : failures) {
    text += concat("\n  ", paint(_stream, Colour::Red, concat("● ", printableLine(name))), "\n\n");
    const std::string whole = printable(failure.describe());
    const bool hasDiff = whole.find("- Expected\n+ Received\n") != std::string::npos;
    for (const std::string_view line : splitLines(whole)) {
      const bool isChange = hasDiff && (line.starts_with("- ") || line.starts_with("+ "));
      const Colour colour = line.starts_with('-') ? Colour::Green : Colour::Red;
      text += concat(line.empty() ? "" : "    ", isChange ? paint(_stream, colour, line) : std::string(line), '\n');
    }
  }
  return text;
}

std::string ConsoleReporter::describeCounts(const std::vector<std::size_t>& byStatus) const {
  std::string text;
  std::size_t total = 0;
  for (std::size_t i = 0; i < byStatus.size(); ++i) {
    const StatusStyle& style = kStatusStyles.at(i);
    if (byStatus[i] > 0) text += concat(paint(_stream, style.colour, concat(byStatus[i], ' ', style.word)), ", ");
    total += byStatus[i];
  }
  return concat(text, total, " total");
}

void ConsoleReporter::drawProgress(std::string line) {
  if (line.empty() && _progress.empty()) return;
  _progress = std::move(line);
  std::fputs(concat(kEraseLine, kWrapOff, _progress, kWrapOn).c_str(), _stream);
  std::fflush(_stream);
}

void ConsoleReporter::print(std::string_view text) {
  const std::string progress = _progress;
  drawProgress("");
  std::fwrite(text.data(), 1, text.size(), _stream);
  std::fflush(_stream);
  drawProgress(progress);
}

}  // namespace jsb::test
