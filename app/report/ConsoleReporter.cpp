#include "app/report/ConsoleReporter.h"

#include <boost/algorithm/string/join.hpp>
#include <set>

#include "app/report/Documents.h"
#include "app/report/Wording.h"
#include "host/Interrupts.h"
#include "runtime/base/Text.h"

namespace jsb::report {
namespace {

using test::FileResult;
using test::Status;
using test::TestResult;

/// Each status's mark and colour.
const std::map<Status, std::pair<const char*, Colour>> kStatusStyles{{Status::Passed, {"✓", Colour::Green}},
                                                                     {Status::Failed, {"✕", Colour::Red}},
                                                                     {Status::Skipped, {"○", Colour::Yellow}},
                                                                     {Status::Todo, {"✎", Colour::Cyan}}};

constexpr std::string_view kEraseLine = "\r\x1b[K";
// With wrapping off, a progress line that is too long stays one line, which can be erased.
constexpr std::string_view kWrapOff = "\x1b[?7l";
constexpr std::string_view kWrapOn = "\x1b[?7h";

}  // namespace

void ConsoleReporter::onStart(std::size_t fileCount) {
  _fileCount = fileCount;
  _muted.emplace(_stream);
}

void ConsoleReporter::onProgress(const std::vector<const FileResult*>& running) {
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

void ConsoleReporter::onFile(const FileResult& file) {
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

void ConsoleReporter::onEnd(const test::TestsResult& result) {
  if (_muted && pendingInterrupt() == 0) showTotals(result);
  _muted.reset();
  std::vector<Annotation> failures;
  std::vector<Annotation> flakes;
  for (const FileResult& file : result.files) {
    for (const TestResult& test : isUnderGithubActions() ? casesOf(file) : std::vector<TestResult>()) {
      const std::string title = concat(file.path, " › ", joinTitles(test.titles));
      for (const Problem& failure : test.failures) failures.push_back({placeOf(failure), title, describe(failure)});
      if (test.isFlaky())
        flakes.push_back({placeOf(test.earlierFailures[0]), "Flaky: " + title, describe(test.earlierFailures[0])});
    }
  }
  annotate(_stream, LogLevel::Error, std::move(failures));
  annotate(_stream, LogLevel::Warning, std::move(flakes));
  for (const std::string& warning : result.warnings) printLog(LogLevel::Warning, warning);
  for (const std::string& refusal : result.refusals) printLog(LogLevel::Error, refusal);
}

void ConsoleReporter::showTotals(const test::TestsResult& result) {
  std::map<Status, std::size_t> tests;
  std::size_t flaky = 0;
  std::set<std::string> phones;
  for (const FileResult& file : result.files) {
    if (!file.phone.empty()) phones.insert("\nPhone: " + file.phone);
    for (const TestResult& test : file.tests) ++tests[test.status];
    flaky += std::ranges::count_if(file.tests, &TestResult::isFlaky);
  }
  drawProgress("");
  for (const std::string& note : result.notes) print(printableLine(note) + '\n');
  print(
      concat("\nFiles: ", describeCounts({{Status::Passed, _filesDone - _filesFailed}, {Status::Failed, _filesFailed}}),
             result.filesLeftOut > 0 ? concat(" (--bail left out ", result.filesLeftOut, " more)") : "",
             "\nTests: ", describeCounts(tests), flaky > 0 ? concat(" (", flaky, " flaky)") : "",
             boost::join(phones, ""), "\nTime:  ", formatSeconds(result.seconds), " s\n"));
}

std::string ConsoleReporter::describeTest(const TestResult& test) const {
  const auto& [mark, colour] = kStatusStyles.at(test.status);
  return concat("  ", paint(_stream, colour, mark), ' ', printableLine(joinTitles(test.titles)), '\n');
}

std::string ConsoleReporter::describeFailures(std::string_view name, const std::vector<Problem>& failures) const {
  std::string text;
  for (const Problem& failure : failures) {
    text += concat("\n  ", paint(_stream, Colour::Red, concat("● ", printableLine(name))), "\n\n");
    const std::string whole = printable(describe(failure));
    const bool hasDiff = whole.find("- Expected\n+ Received\n") != std::string::npos;
    for (const std::string_view line : splitLines(whole)) {
      const bool isChange = hasDiff && (line.starts_with("- ") || line.starts_with("+ "));
      const Colour colour = line.starts_with('-') ? Colour::Green : Colour::Red;
      text += concat(line.empty() ? "" : "    ", isChange ? paint(_stream, colour, line) : std::string(line), '\n');
    }
  }
  return text;
}

std::string ConsoleReporter::describeCounts(const std::map<Status, std::size_t>& counts) const {
  std::string text;
  std::size_t total = 0;
  for (const auto& [status, count] : counts) {
    const std::string words = concat(count, ' ', nlohmann::json(status).get<std::string>());
    if (count > 0) text += paint(_stream, kStatusStyles.at(status).second, words) + ", ";
    total += count;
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

}  // namespace jsb::report
