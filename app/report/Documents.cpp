#include "app/report/Documents.h"

#include <boost/algorithm/string/replace.hpp>
#include <pugixml.hpp>
#include <sstream>

#include "app/OutputFile.h"
#include "app/report/Annotations.h"
#include "app/report/Page.h"
#include "app/report/Wording.h"
#include "runtime/base/File.h"
#include "runtime/base/Terminal.h"
#include "runtime/base/Text.h"

namespace jsb::report {
namespace {

using test::FileResult;
using test::Status;
using test::TestResult;

/// A JSON string, which is also one of YAML.
std::string quotedText(const std::string& text) {
  return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

/// Text that XML 1.0 and YAML allow. Control characters are spelled out, and bytes that are not UTF-8 become U+FFFD.
std::string portable(std::string_view text) {
  const auto valid = nlohmann::json::parse(quotedText(withoutControls(text))).get<std::string>();
  return boost::replace_all_copy(boost::replace_all_copy(valid, "\uFFFE", "\\ufffe"), "\uFFFF", "\\uffff");
}

std::string describeAll(const std::vector<Problem>& failures) {
  std::string text;
  for (const Problem& failure : failures) text += concat(text.empty() ? "" : "\n\n", describe(failure));
  return portable(text);
}

std::string headlineOf(const TestResult& test) {
  const std::string message = headOf(test.failures.at(0));
  return portable(message.substr(0, message.find('\n')));
}

struct JunitTotals {
  std::size_t tests = 0;
  std::size_t failures = 0;
  std::size_t skipped = 0;
  double seconds = 0;

  void add(const FileResult& file) {
    const std::size_t outside = file.failures.empty() ? 0 : 1;
    tests += file.tests.size() + outside;
    failures += file.count(Status::Failed) + outside;
    skipped += file.count(Status::Skipped) + file.count(Status::Todo);
    seconds += file.seconds;
  }

  void writeTo(pugi::xml_node node) const {
    node.append_attribute("tests") = tests;
    node.append_attribute("failures") = failures;
    node.append_attribute("errors") = 0;
    node.append_attribute("skipped") = skipped;
    node.append_attribute("time") = formatSeconds(seconds).c_str();
  }
};

/// Of two cases with one name, GitLab shows only the first.
std::string uniqueCaseName(const TestResult& test, std::map<std::string, int>& uses) {
  const std::string title = portable(joinTitles(test.titles));
  std::string name = title;
  while (!uses.try_emplace(name, 1).second) name = concat(title, " (", ++uses[title], ')');
  return name;
}

void addJunitCase(pugi::xml_node suite, const std::string& path, const std::string& name, const TestResult& test) {
  pugi::xml_node node = suite.append_child("testcase");
  node.append_attribute("name") = name.c_str();
  node.append_attribute("classname") = path.c_str();
  node.append_attribute("file") = path.c_str();
  node.append_attribute("time") = formatSeconds(test.seconds).c_str();
  if (test.status == Status::Skipped) node.append_child("skipped");
  if (test.status == Status::Todo) node.append_child("skipped").append_attribute("message") = "todo";
  if (test.isFlaky())
    node.append_child("flakyFailure").append_attribute("message") = describeAll(test.earlierFailures).c_str();
  if (test.status != Status::Failed) return;
  pugi::xml_node failure = node.append_child("failure");
  failure.append_attribute("message") = headlineOf(test).c_str();
  failure.text() = describeAll(test.failures).c_str();
}

/// One line, in which no `#` can start a directive.
std::string tapDescription(const std::string& name) {
  std::string text = portable(printableLine(name));
  boost::replace_all(text, "\\", "\\\\");
  boost::replace_all(text, "#", "\\#");
  boost::replace_all(text, "\u2028", "\\\\u2028");
  boost::replace_all(text, "\u2029", "\\\\u2029");
  return text;
}

std::string tapPoint(std::size_t number, const std::string& path, const TestResult& test) {
  const std::string point = concat("ok ", number, " - ", tapDescription(concat(path, " › ", joinTitles(test.titles))));
  if (test.isFlaky())
    return concat(point, "\n  ---\n  flaky: ", quotedText(describeAll(test.earlierFailures)), "\n  ...\n");
  if (test.status == Status::Passed) return concat(point, '\n');
  if (test.status == Status::Skipped) return concat(point, " # SKIP\n");
  if (test.status == Status::Todo) return concat("not ", point, " # TODO\n");
  const std::string place = placeOf(test.failures.at(0));
  return concat("not ", point, "\n  ---\n  message: ", quotedText(headlineOf(test)),
                "\n  at: ", quotedText(portable(place.empty() ? path : place)),
                "\n  details: ", quotedText(describeAll(test.failures)), "\n  ...\n");
}

std::string formatJunit(const std::vector<FileResult>& files) {
  pugi::xml_document document;
  pugi::xml_node root = document.append_child("testsuites");
  root.append_attribute("name") = "jsb test";
  JunitTotals all;
  for (const FileResult& file : files) {
    const std::string path = portable(file.path);
    pugi::xml_node suite = root.append_child("testsuite");
    suite.append_attribute("name") = path.c_str();
    JunitTotals own;
    own.add(file);
    own.writeTo(suite);
    all.add(file);
    if (!file.phone.empty()) {
      pugi::xml_node property = suite.append_child("properties").append_child("property");
      property.append_attribute("name") = "device";
      property.append_attribute("value") = file.phone.c_str();
    }
    std::map<std::string, int> uses;
    for (const TestResult& test : casesOf(file)) addJunitCase(suite, path, uniqueCaseName(test, uses), test);
    if (!file.output.empty()) suite.append_child("system-out").text() = portable(file.output).c_str();
  }
  all.writeTo(root);
  std::ostringstream text;
  document.save(text, "  ");
  return text.str();
}

std::string formatTap(const std::vector<FileResult>& files) {
  std::string points;
  std::size_t count = 0;
  for (const FileResult& file : files) {
    points += indented(portable(file.output), "# ");
    for (const TestResult& test : casesOf(file)) points += tapPoint(++count, file.path, test);
  }
  return concat("TAP version 13\n1..", count, '\n', points);
}

/// js/pages/tests.js says what the fields mean.
nlohmann::json dataOf(const FileResult& file, TestResult test) {
  test::Evidence& evidence = test.evidence;
  if (test.titles.front() == kOutsideTests) evidence.log = file.output;
  for (test::Screen& screen : evidence.film) screen.image = imageUrl(screen.image);
  for (test::Mismatch& each : evidence.mismatches) {
    for (std::string* image : {&each.expected, &each.actual, &each.difference}) *image = imageUrl(*image);
  }
  nlohmann::json failures = nlohmann::json::array();
  for (const Problem& failure : test.failures)
    failures.push_back({{"message", headOf(failure)}, {"where", whereOf(failure)}});
  return {{"name", joinTitles(test.titles)},
          {"status", test.status},
          {"failures", failures},
          {"flaky", test.isFlaky() ? describe(test.earlierFailures.front()) : ""},
          {"evidence", evidence}};
}

std::string formatHtml(const std::vector<FileResult>& files) {
  nlohmann::json data = nlohmann::json::array();
  for (const FileResult& file : files) {
    nlohmann::json tests = nlohmann::json::array();
    for (TestResult& test : casesOf(file)) tests.push_back(dataOf(file, std::move(test)));
    data.push_back({{"path", file.path},
                    {"phone", file.phone},
                    {"seconds", formatSeconds(file.seconds)},
                    {"output", file.output},
                    {"tests", tests}});
  }
  return formatPage(std::ranges::any_of(files, &FileResult::hasFailed) ? "test failed" : "test passed", {"tests.js"},
                    data);
}

}  // namespace

std::vector<TestResult> casesOf(const FileResult& file) {
  std::vector<TestResult> cases = file.tests;
  if (!file.failures.empty()) cases.push_back({{std::string(kOutsideTests)}, Status::Failed, 0, file.failures});
  return cases;
}

void Document::onEnd(const test::TestsResult& result) {
  std::vector<FileResult> files = result.files;
  if (!result.refusals.empty()) files.push_back({"jsb test"});
  for (const std::string& refusal : result.refusals)
    files.back().failures.push_back({Problem::Kind::Unusable, refusal});
  const std::string text = (_format == "junit" ? formatJunit : _format == "tap" ? formatTap : formatHtml)(files);
  if (!_path.empty()) return writeOutputFile(_path, text);
  const MutedWorkflowCommands muted(stderr);
  std::fflush(stdout);
  writeAll(fileno(stdout), text, "standard output");
}

}  // namespace jsb::report
