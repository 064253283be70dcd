#pragma once

#include "host/Application.h"
#include "host/Problem.h"

namespace jsb {

/// Holds a Creator build to the JavaScript of the phone's V8, which has no ICU, and to the native members of its
/// version. That begins as soon as a script has shown the version of Creator. A plain script package only gets a
/// warning.
class PhoneLanguage : Application::Listener {
 public:
  PhoneLanguage(Application& application, std::function<void(Problem)> report)
      : Listener(application), _application(application), _report(std::move(report)) {}

 private:
  void onStage(Application::Stage stage) override;
  void onScriptRead(const std::string& name, const std::string& source) override;
  void adaptScript(const std::string& name, std::string& source) override;

  /// Empty while it is unknown, and for a phone that runs another engine than V8.
  std::string phoneV8() const;
  void limitToVersion();
  std::optional<Problem> findNewerSyntax(const std::string& path, const std::string& source, const std::string& v8);

  Application& _application;
  std::function<void(Problem)> _report;
  bool _isLimited = false;
  /// The paths and sources of the scripts that ran before the version was known.
  std::vector<std::pair<std::string, std::string>> _unchecked;
};

}  // namespace jsb
