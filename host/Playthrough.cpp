#include "host/Playthrough.h"

#include <boost/algorithm/string/replace.hpp>

namespace jsb {

Playthrough::Playthrough(se::ScriptEngine& engine, Watchdog& watchdog, Game game, ApplicationOptions options,
                         ErrorFilter filter, Verdict::Output output)
    : application(engine, std::move(game), options),
      verdict(application, std::move(filter), std::move(output)),
      costs(application, verdict, std::move(options.budgets)),
      _watchdog(watchdog),
      _link(application.phone().link) {}

bool Playthrough::boot() {
  const bool isFirst = !std::exchange(_hasBooted, true);
  _hasFailedToBoot = !application.boot();
  if (isFirst && _hasFailedToBoot)
    _isUnreadable = std::ranges::count(verdict.problems(), Problem::Kind::UnreadableScript, &Problem::kind) > 0;
  if (_hasFailedToBoot && !application.engine().isTerminated()) verdict.noteUnplayed("the game did not boot");
  return !_hasFailedToBoot;
}

void Playthrough::serveRestart() {
  if (wantsRestart()) boot();
}

void Playthrough::step(std::uint64_t ticks) {
  if (!wantsRestart() || boot()) application.frame(ticks);
}

void Playthrough::play(const Pace& pace) {
  for (std::optional<std::uint64_t> ticks; !hasEnded() && (ticks = pace());) step(*ticks);
}

void Playthrough::playWhile(const std::function<bool()>& condition) {
  play([&] { return condition() ? std::optional(1) : std::nullopt; });
}

void Playthrough::playFrames(std::uint64_t count) {
  playWhile([&] { return count-- > 0; });
}

void Playthrough::awaitScene() {
  if (!hasEnded()) serveRestart();
  playWhile([this] { return verdict.isLaunching(); });
}

void Playthrough::hideInstallFolder(std::string& text) const {
  if (application.hasTemporaryInstall()) boost::replace_all(text, application.writablePath(), "<writable>/");
}

std::vector<Problem> Playthrough::forReport(std::vector<Problem> problems) const {
  StackMapper mapper(application.files(), application.scripts(), &transformedScripts);
  for (Problem& problem : problems) {
    hideInstallFolder(problem.message = mapper.map(problem.message));
    hideInstallFolder(problem.subject);
    for (StackFrame& frame : problem.frames) hideInstallFolder((frame = mapper.map(frame)).file);
  }
  return problems;
}

std::vector<std::string> Playthrough::warnings() const {
  std::vector<std::string> all = verdict.warnings();
  for (std::string& warning : all) hideInstallFolder(warning);
  return all;
}

}  // namespace jsb
