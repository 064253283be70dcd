#include "app/test/Reports.h"

#include <boost/algorithm/string/replace.hpp>
#include <pugixml.hpp>
#include <sstream>

#include "app/Markup.h"
#include "runtime/base/Terminal.h"
#include "runtime/base/Text.h"

namespace jsb::test {
namespace {

std::string describeAll(const std::vector<Failure>& failures) {
  std::string text;
  for (const Failure& failure : failures) text += concat(text.empty() ? "" : "\n\n", failure.describe());
  return portable(text);
}

std::string headlineOf(const TestResult& test) {
  const std::string& message = test.failures.at(0).message;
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

void addJunitCase(pugi::xml_node suite, const std::string& path, const TestResult& test) {
  pugi::xml_node node = suite.append_child("testcase");
  node.append_attribute("name") = portable(joinTitles(test.titles)).c_str();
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
  const std::string& place = test.failures.at(0).place;
  return concat("not ", point, "\n  ---\n  message: ", quotedText(headlineOf(test)),
                "\n  at: ", quotedText(portable(place.empty() ? path : place)),
                "\n  details: ", quotedText(describeAll(test.failures)), "\n  ...\n");
}

}  // namespace

std::vector<TestResult> casesOf(const FileResult& file) {
  std::vector<TestResult> cases = file.tests;
  if (!file.failures.empty()) cases.push_back({{std::string(kOutsideTests)}, Status::Failed, 0, file.failures});
  return cases;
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
    for (const TestResult& test : casesOf(file)) addJunitCase(suite, path, test);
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

}  // namespace jsb::test
