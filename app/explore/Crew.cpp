#include "app/explore/Crew.h"

#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <cstring>
#include <deque>
#include <filesystem>
#include <fstream>

#include "app/Interrupts.h"
#include "runtime/base/File.h"
#include "runtime/base/Text.h"

namespace jsb::explore {
namespace {

/// A line for each sighting. A string in the place of one says why the call is unusable.
constexpr const char* kSightingsFile = "sightings";

bool isGameScript(const std::string& name) {
  return name.starts_with("@assets/") && !BuildProfile::isEngineScript(name);
}

std::vector<Sighting> readSightings(const std::string& folder, int status) {
  std::vector<Sighting> sightings;
  std::ifstream lines(folder + kSightingsFile);
  for (std::string line; std::getline(lines, line) && !lines.eof();) {
    const auto told = nlohmann::json::parse(line);
    if (told.is_string()) throw Error(told.get<std::string>());
    sightings.push_back(told.get<Sighting>());
  }
  if (status == 0) return sightings;
  if (WIFEXITED(status) && WEXITSTATUS(status) == kUnusable)
    throw Error(concat("cannot write in ", folder, "; the disk may be full"));
  const std::string cause = WIFSIGNALED(status) ? concat("the game crashed: ", strsignal(WTERMSIG(status)))
                                                : "the game hung, or ran out of memory, and could not be stopped";
  if (sightings.empty()) sightings.emplace_back();
  sightings.back().faults.push_back({cause, cause, ""});
  return sightings;
}

}  // namespace

void Crew::play(const Outing& outing, Counting counting, const std::string& folder) const noexcept {
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  leaveInterruptsToParent();
  std::ofstream lines(folder + kSightingsFile);
  const auto tell = [&lines](const nlohmann::json& told) {
    lines << told.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace) << '\n' << std::flush;
    if (!lines) _exit(kUnusable);
  };
  try {
    ApplicationOptions options = _call.application;
    std::filesystem::create_directory(options.writable = folder + "writable/");
    options.isWritableTemporary = true;
    se::ScriptEngine engine;
    engine.setFatalErrorCallback([](const std::string&) { _exit(kFailed); });
    _call.engine.applyTo(engine);
    const auto coverage =
        counting == Counting::Functions ? std::make_unique<se::Coverage>(engine, isGameScript) : nullptr;
    Application application(engine, _game, std::move(options));
    Player player(application, _call.filter, coverage.get());
    outing(player, tell);
    if (!player.hasEnded()) engine.cleanup();  // This stores the compiled scripts.
    _exit(0);
  } catch (const std::exception& error) {
    tell(error.what());
  }
  _exit(0);
}

std::vector<std::vector<Sighting>> Crew::run(const std::vector<Outing>& outings, Counting counting) const {
  std::deque<TemporaryFolder> folders;
  std::vector<int> statuses(outings.size());
  std::map<pid_t, std::size_t> running;
  while (pendingInterrupt() == 0 && (folders.size() < outings.size() || !running.empty())) {
    if (folders.size() < outings.size() && running.size() < _jobs) {
      const std::string& folder = folders.emplace_back().path();
      std::fflush(nullptr);
      const pid_t child = fork();
      if (child < 0) throwSystemError("start", "a player");
      if (child == 0) play(outings[folders.size() - 1], counting, folder);
      running[child] = folders.size() - 1;
      continue;
    }
    int status = 0;
    const pid_t ended = wait(&status);
    if (ended < 0 && errno != EINTR) throwSystemError("wait for", "a player");
    if (const auto entry = running.extract(ended)) statuses[entry.mapped()] = status;
  }
  for (const auto& entry : running) {
    kill(entry.first, SIGKILL);
    TEMP_FAILURE_RETRY(waitpid(entry.first, nullptr, 0));
  }
  std::vector<std::vector<Sighting>> results;
  if (pendingInterrupt() != 0) return results;
  for (std::size_t at = 0; at < outings.size(); ++at)
    results.push_back(readSightings(folders[at].path(), statuses[at]));
  return results;
}

}  // namespace jsb::explore
