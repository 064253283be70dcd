#include "app/explore/Outings.h"

#include "host/Interrupts.h"
#include "runtime/base/Text.h"

namespace jsb::explore {
namespace {

bool isOwnScript(const std::string& name) {
  return name.starts_with("@assets/") && !BuildProfile::isEngineScript(name);
}

}  // namespace

std::vector<std::vector<Sighting>> Outings::play(const std::vector<Outing>& outings, Counting counting) const {
  const TemporaryFolder installs;
  const auto work = [&](Worker& worker) {
    ApplicationOptions install = options.application;
    install.writable = concat(installs.path(), worker.job());
    install.isWritableTemporary = true;
    se::ScriptEngine engine;
    Watchdog watchdog(engine, [&](const std::string& reason) { worker.abandon({Problem::Kind::Stopped, reason}); });
    options.engine.applyTo(engine);
    const auto coverage =
        counting == Counting::Functions ? std::make_unique<se::Coverage>(engine, isOwnScript) : nullptr;
    Playthrough playthrough(engine, watchdog, game, install, options.filter, [](LogLevel, std::string_view) {});
    Player player(playthrough, worker, coverage.get());
    outings[worker.job()](player);
    if (!playthrough.hasEnded()) engine.cleanup();  // This stores the compiled scripts.
    worker.finishJob();
  };

  std::vector<std::vector<Sighting>> told(outings.size());
  std::vector<Route> begun(outings.size());
  const auto hear = [&](std::size_t job, const std::string& tag, const nlohmann::json& body) {
    begun[job].clear();
    tag == Player::kMoveBegun ? begun[job].push_back(body) : told[job].push_back(body);
  };
  const auto end = [&](std::size_t job, double /*seconds*/, std::optional<Problem> fault) {
    if (!fault) return;
    if (fault->kind == Problem::Kind::Crashed) fault->message.insert(0, "the game crashed: ");
    Sighting& last = told[job].emplace_back();
    last.move = begun[job];
    last.problems = {*fault};
  };
  Processes{.jobCount = outings.size(), .atOnce = atOnce, .work = work, .onMessage = hear, .onEnd = end}.run();
  if (pendingInterrupt() != 0) told.clear();
  return told;
}

}  // namespace jsb::explore
