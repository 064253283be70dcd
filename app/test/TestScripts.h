#pragma once

#include <set>

#include "host/Application.h"

namespace jsb::test {

/// Tells a test file and the helpers that it loads from the game's scripts, which must not see the test library.
///
/// A helper is a script that test code loads from outside the package and the writable folder, or by a relative name.
class TestScripts : Application::Listener {
 public:
  TestScripts(Application& application, std::string testFile)
      : Listener(application), _application(application), _paths{std::move(testFile)} {}

  void add(std::string fullPath) { _paths.insert(std::move(fullPath)); }
  bool contains(const std::string& fullPath) const { return _paths.contains(fullPath); }
  /// Whether the innermost script on the stack is one of these. jsb's own scripts and evaluated text do not count.
  bool isCalling() const;

 private:
  void onScriptRead(const std::string& name, const std::string& source) override;

  Application& _application;
  std::set<std::string> _paths;
};

}  // namespace jsb::test
