#include "app/test/ScriptLog.h"

namespace jsb::test {
namespace {

constexpr std::size_t kOutputLimit = 1 << 20;
constexpr std::size_t kMostErrorsAtOnce = 10;

void addDistinct(std::vector<Problem>& problems, Problem problem) {
  const bool isKnown = std::ranges::count(problems, problem.message, &Problem::message) > 0;
  if (!isKnown && problems.size() < kMostErrorsAtOnce) problems.push_back(std::move(problem));
}

}  // namespace

ScriptLog::ScriptLog(se::ScriptEngine& engine, Channel& channel, const ErrorFilter& filter)
    : _engine(engine), _channel(channel), _filter(filter), _sink([this](LogLevel level, std::string_view text) {
        onLog(level, text, [text] { return Problem{std::string(text)}; });
      }) {
  _engine.setErrorCallback([this](const se::ScriptError& error) { onError(error); });
  _engine.setConsoleCallback([this](LogLevel level, const std::string& text, const se::ValueArray& arguments) {
    onLog(level, text, [&] { return describeLogged(_engine, text, arguments); });
  });
}

ScriptLog::~ScriptLog() {
  _engine.setErrorCallback(nullptr);
  _engine.setConsoleCallback(nullptr);
}

void ScriptLog::addUncaught(Problem problem) { addDistinct(_uncaught, std::move(problem)); }

std::vector<Problem> ScriptLog::takeErrors(const std::function<bool()>& countsLogged) {
  std::vector<Problem> logged;
  {
    const std::lock_guard lock(_mutex);
    logged.swap(_logged);
  }
  if (_uncaught.empty() && !logged.empty() && countsLogged()) return logged;
  return std::exchange(_uncaught, {});
}

void ScriptLog::onError(const se::ScriptError& error) {
  using Kind = se::ScriptError::Kind;
  if (error.kind == Kind::Terminated) {
    _termination = {error.message, error.stack};
  } else {
    addUncaught({(error.kind == Kind::Rejection ? "Unhandled promise rejection: " : "") + error.message, error.stack});
  }
}

void ScriptLog::onLog(LogLevel level, std::string_view text, const std::function<Problem()>& describe) {
  // Before the lock, since describing may run a script that logs.
  const auto error = level == LogLevel::Error && !_filter.ignores(text) ? std::optional(describe()) : std::nullopt;
  const std::lock_guard lock(_mutex);
  if (error) addDistinct(_logged, {"The game logged an error: " + error->message, error->stack});
  if (_outputSize > kOutputLimit) return;
  const char* label = level == LogLevel::Error ? "error: " : level == LogLevel::Warning ? "warning: " : "";
  std::string line = concat(label, text, '\n');
  _outputSize += line.size();
  if (_outputSize > kOutputLimit)
    line = concat("… (the output is cut at the limit of ", describeSize(kOutputLimit), ")\n");
  _channel.send(Logged{std::move(line)});
}

}  // namespace jsb::test
