#include "app/run/Journal.h"

#include <algorithm>

#include "runtime/base/Terminal.h"

namespace jsb {
namespace {

/// Of uncaught errors, and of logged ones.
constexpr std::size_t kMostErrorsKept = 100;
constexpr std::size_t kMostWarningsKept = 1000;
constexpr std::size_t kLongestMessageKept = 16 << 10;

std::string shortened(std::string message) {
  if (message.size() > kLongestMessageKept) message.replace(kLongestMessageKept, std::string::npos, "...");
  return message;
}

}  // namespace

Journal::Journal(se::ScriptEngine& engine, const std::vector<std::string>& ignoredErrors)
    : _engine(engine), _filter(ignoredErrors), _sink(std::bind_front(&Journal::onLog, this)) {
  _engine.setErrorCallback(std::bind_front(&Journal::onUncaught, this));
  _engine.setConsoleCallback(std::bind_front(&Journal::onConsole, this));
}

Journal::~Journal() {
  _engine.setErrorCallback(nullptr);
  _engine.setConsoleCallback(nullptr);
}

void Journal::onUncaught(const se::ScriptError& error) {
  using Kind = se::ScriptError::Kind;
  _sawUnreadableScript |= error.kind == Kind::Unreadable;
  _lastUncaught = error.message;
  add({{(error.kind == Kind::Rejection ? "Unhandled rejection: " : "") + error.message, error.stack}, false});
}

void Journal::onConsole(LogLevel level, const std::string& text, const se::ValueArray& arguments) {
  if (level == LogLevel::Error && _isCreatorBuild) {
    // Creator's own error handler logs each uncaught error again.
    const std::string uncaught = std::exchange(_lastUncaught, "");
    if (!uncaught.empty() && text.find(uncaught) != std::string::npos) return;
  }
  if (level == LogLevel::Error) return addLogged(text, describeLogged(_engine, text, arguments));
  if (level == LogLevel::Warning && !addWarning(text) && _isCreatorBuild) return;
  level == LogLevel::Info ? printLine(stdout, printable(text)) : printLog(level, text);
}

void Journal::onLog(LogLevel level, std::string_view message) {
  if (level == LogLevel::Error) return addLogged(message, {std::string(message)});
  if (level != LogLevel::Warning || addWarning(std::string(message))) printLog(level, message);
}

void Journal::addLogged(std::string_view text, Problem problem) {
  if (_filter.ignores(text)) {
    if (addWarning("ignored error: " + problem.message))
      printLog(LogLevel::Warning, "ignored error: " + problem.message);
    return;
  }
  if (!_isCreatorBuild) printLog(LogLevel::Error, text);
  add({std::move(problem), true});
}

void Journal::addError(const std::string& message) {
  if (!hasError(message)) add({{message}, false});
}

bool Journal::hasError(const std::string& message) {
  const std::lock_guard lock(_mutex);
  return std::ranges::any_of(_errors, [&](const Entry& entry) { return entry.problem.message == message; });
}

void Journal::add(Entry entry) {
  entry.problem.message = shortened(std::move(entry.problem.message));
  entry.problem.stack = shortened(std::move(entry.problem.stack));
  const std::lock_guard lock(_mutex);
  std::size_t ofItsKind = 0;
  for (Entry& known : _errors) {
    if (known.isOnlyLogged != entry.isOnlyLogged) continue;
    if (known.problem.message == entry.problem.message) return void(++known.problem.count);
    ++ofItsKind;
  }
  if (ofItsKind < kMostErrorsKept) _errors.push_back(std::move(entry));
}

bool Journal::addWarning(const std::string& message) {
  const std::string kept = shortened(message);
  const std::lock_guard lock(_mutex);
  if (_knownWarnings.contains(kept)) return false;
  if (_warnings.size() < kMostWarningsKept) _warnings.push_back(*_knownWarnings.insert(kept).first);
  return true;
}

bool Journal::hasFailed() {
  const std::lock_guard lock(_mutex);
  return std::any_of(_errors.begin(), _errors.end(),
                     [this](const Entry& entry) { return _isCreatorBuild || !entry.isOnlyLogged; });
}

void Journal::fill(Report& report) {
  const std::lock_guard lock(_mutex);
  report.warnings = _warnings;
  for (const Entry& entry : _errors) {
    if (_isCreatorBuild || !entry.isOnlyLogged) {
      report.errors.push_back(entry.problem);
    } else {
      report.warnings.push_back(entry.problem.message);
    }
  }
}

}  // namespace jsb
