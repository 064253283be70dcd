#pragma once

#include <jsb/sebind.h>

#include <deque>

#include "app/test/Screenshots.h"

namespace jsb::test {

/// Looks at the game for one test file: it takes the pictures that tests ask for, and keeps what would explain a
/// failure. While a test runs it keeps only draw lists, and paints them if the test fails.
class EvidenceCollector {
 public:
  EvidenceCollector(Application& application, const TestOptions& options, const std::filesystem::path& testFile,
                    const std::string& device)
      : screenshots(options, testFile, device), _application(application), _wantsPage(options.reporter == "html") {}

  /// Adds the functions that js/test/host.js lists as those for pictures.
  void bindTo(sebind::object_& native);

  /// Keeps the screen as it is now, unless the running test has failed before.
  void noteFailure();
  /// Forgets an attempt at a test, which is about to be tried again.
  void retry();
  /// Ends a test. One that has not failed has no evidence.
  Evidence take(const std::string& testName, bool hasFailed, std::string log);

  Screenshots screenshots;

 private:
  struct Moment {
    Screen screen;
    draw::DrawList list;
  };

  draw::Picture paintNow() { return _application.paint(_application.observer().collectScreen()); }
  Data takeScreenshot(const std::string& path);
  se::Value matchScreenshot(const Screenshots::Check& check);
  void noteInput(std::string caption, std::vector<double> touch);
  void addLastScreen(const std::string& testName);

  Application& _application;
  const bool _wantsPage;
  std::deque<Moment> _inputs;
  std::size_t _inputCount = 0;
  std::optional<draw::DrawList> _lastScreen;
  bool _hasNotedFailure = false;
  Evidence _evidence;
};

}  // namespace jsb::test
