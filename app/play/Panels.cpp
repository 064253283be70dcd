#include "app/play/Panels.h"

#include "app/test/FailureLocator.h"
#include "runtime/base/Attempt.h"
#include "runtime/base/Text.h"

namespace jsb::play {

void Journal::write(LogLevel level, std::string_view text) {
  const char* label = level == LogLevel::Error ? "error: " : level == LogLevel::Warning ? "warning: " : "";
  const std::lock_guard lock(_mutex);
  if (_lines.size() == Panels::kMostLines) _lines.pop_front();
  _lines.push_back(label + test::clipped(text, Panels::kLongestLine));
}

std::deque<std::string> Journal::lines() const {
  const std::lock_guard lock(_mutex);
  return _lines;
}

void Panels::gatherRequests() {
  std::ranges::move(_playthrough.application.phone().network.takeRecords(), std::back_inserter(_requests));
  while (_requests.size() > kMostLines) _requests.pop_front();
}

nlohmann::json Panels::describe(const std::string& name, bool isAtRest) {
  nlohmann::json panels{{"problems", listProblems()}};
  if (name == "log") panels[name] = _journal.lines();
  if (name == "requests") panels[name] = listRequests();
  if (_playthrough.hasBrokenOff()) return panels;
  if (name == "stats") panels[name] = listStats(isAtRest);
  if (name == "tree") panels[name] = askScripts(_playthrough.application, "listNodes");
  if (name == "calls") panels[name] = askScripts(_playthrough.application, "listCalls", kMostLines);
  return panels;
}

std::vector<std::string> Panels::listRequests() const {
  std::vector<std::string> lines;
  for (const auto& request : _requests)
    lines.push_back(concat(request->line, ": ", request->status != 0 ? concat(request->status.load()) : "no answer"));
  return lines;
}

std::vector<std::string> Panels::listProblems() {
  const std::vector<Problem> problems = _playthrough.verdict.problems();
  if (problems.size() > _stacks.size()) {
    for (Problem& problem : _playthrough.forReport({problems.begin() + std::ssize(_stacks), problems.end()})) {
      std::erase_if(problem.frames, [](const StackFrame& frame) { return frame.file.starts_with("jsb:"); });
      _stacks.push_back(formatStack(problem.frames));
    }
  }
  std::vector<std::string> texts;
  for (const Problem& problem : problems) {
    const std::string repeats = problem.count > 1 ? concat(" (", problem.count, " times)") : "";
    texts.push_back(test::clipped(concat(problem.message, repeats, '\n', _stacks[texts.size()]), kLongestLine));
  }
  return texts;
}

std::vector<std::string> Panels::listStats(bool measuresHeap) try {
  const Stats stats = _playthrough.application.observer().measure({.heap = measuresHeap, .listeners = false});
  std::vector<std::string> lines;
  for (const auto& [name, value] : Stats::kFigures) {
    const bool isSize = std::string_view(name).ends_with("Bytes");
    const std::string amount = isSize ? describeSize(stats.*value) : concat(stats.*value);
    lines.push_back(concat(name, ": ", value == &Stats::heapBytes && !measuresHeap ? "pause to measure it" : amount));
  }
  return lines;
} catch (const se::ScriptException& exception) {
  return {concat("The game's costs could not be measured: ", exception.what())};
}

nlohmann::json askScripts(Application& application, const char* function, const nlohmann::json& argument) {
  const se::Value answer = application.callModule("play/index.js", function, {se::Value(argument.dump())});
  return answer.isString() ? nlohmann::json::parse(answer.toString()) : nlohmann::json();
}

}  // namespace jsb::play
