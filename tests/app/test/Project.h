#pragma once

#include "tests/support/Checks.h"
#include "tests/support/Process.h"

namespace jsb::testing {

/// A folder of test files, in which `jsb test` runs.
class Project : public Scratch {
 public:
  explicit Project(std::initializer_list<Tree::value_type> files) { writeFolder("", files); }
  explicit Project(const Tree& files = {}) { writeFolder("", files); }

  Outcome test(Arguments arguments = {}) const {
    arguments.insert(arguments.begin(), "test");
    return runJsb(arguments, {.folder = path()});
  }
};

inline Outcome testScript(const std::string& script, const Arguments& arguments = {}) {
  return Project({{"a.test.js", script}}).test(arguments);
}

inline boost::test_tools::assertion_result exited(const Outcome& outcome, int status) {
  boost::test_tools::assertion_result result(outcome.status == status);
  result.message() << "\n  exit status " << outcome.status << '\n' << outcome.out << outcome.err;
  return result;
}

/// The part of the console report that is about one file.
inline std::string sectionOf(const Outcome& outcome, const std::string& heading) {
  const std::size_t start = outcome.out.find(heading + '\n');
  if (start == std::string::npos) return "no section " + heading + " in " + outcome.out + outcome.err;
  const std::size_t end = std::min(outcome.out.find("\nFAIL ", start), outcome.out.find("\nPASS ", start));
  return outcome.out.substr(start, end - start);
}

inline const std::string kPassingTest = "test('passes', () => expect(1).toBe(1));\n";

}  // namespace jsb::testing
