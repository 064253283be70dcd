#include "app/explore/Launch.h"

#include <unistd.h>

#include <fstream>

#include "app/test/FileRun.h"
#include "runtime/base/Text.h"

namespace jsb::explore {
namespace {

constexpr double kSecondsForAMove = 20;
constexpr double kSecondsToStart = 60;

/// It never ends, so that what the module has set up stays in place.
std::string testThatStarts(const std::string& startFile) {
  return concat("const loaded = await import(", nlohmann::json(std::filesystem::absolute(startFile).native()).dump(),
                R"();
    if (typeof loaded.default !== 'function') throw new TypeError('Its default export is no function.');
    test('start', async () => {
      await loaded.default();
      exports.isHandedOver = true;
      await new Promise(() => {});
    });)");
}

}  // namespace

Game PlayOptions::openToPlay() {
  Game game = openOnOnePhone();
  if (game.profile.generation == BuildProfile::Generation::Plain)
    throw Error(package + " is a plain script package, which has no screens");
  if (!startFile.empty()) RegularFile(startFile).size();
  return game;
}

std::string PlayOptions::importOfStart(const std::filesystem::path& folder) const {
  if (startFile.empty()) return "";
  const std::string path = relative(std::filesystem::absolute(startFile), absolute(folder));
  return path.starts_with("../") ? path : "./" + path;
}

std::optional<ApplicationOptions> awaitLaunch(const PlayOptions& options, const std::string& folder, Worker& worker) {
  if (worker.awaitRequest().is_null()) return std::nullopt;
  ApplicationOptions install = options.application;
  install.writable = folder + kInstallFolder;
  install.isWritableTemporary = true;
  std::error_code ignored;
  std::filesystem::remove_all(install.writable, ignored);
  if (!options.startFile.empty()) install.allowRead.push_back(folder + "start");
  return install;
}

void limitToAMove(Playthrough& playthrough) {
  playthrough.limitTo({kSecondsForAMove, concat("timeout: the game has hung for ", kSecondsForAMove, " s")});
}

void launchPlainly(Playthrough& playthrough) {
  playthrough.limitTo({kSecondsForAMove, concat("timeout: the boot is still going after ", kSecondsForAMove, " s")});
  playthrough.boot();
  if (playthrough.isUnreadable()) throw Error(playthrough.verdict.problems().front().message);
  playthrough.playFrames(1);
  playthrough.awaitScene();
  if (std::optional<Problem> problem = playthrough.verdict.endLaunch()) playthrough.verdict.add(std::move(*problem));
}

void launchByStartFile(const PlayOptions& options, const std::string& folder, Playthrough& playthrough, Worker& worker,
                       const std::function<void()>& goOn) {
  test::TestOptions testOptions;
  testOptions.game = options;
  testOptions.timeoutSeconds = kSecondsToStart;
  testOptions.resultsFolder = folder + "start/results";
  const std::string testFile = folder + "start/start.test.js";
  std::filesystem::create_directories(folder + "start");
  writeFileAtomically(testFile, testThatStarts(options.startFile));
  test::FileRun::runUntilHandedOver(testOptions, testFile, playthrough, worker, [&] {
    if (!playthrough.hasBooted()) throw Error("--start: it must boot the game, with `await game.boot()`");
    goOn();
  });
  worker.answer(nullptr);
}

std::vector<Problem> problemsOfStart(const std::string& tag, const nlohmann::json& body) {
  if (tag == test::kProblemTag) throw Error("--start: " + body.get<Problem>().message);
  return tag == test::kTestResultTag ? body.get<test::TestResult>().failures : std::vector<Problem>();
}

std::uint64_t anonymousMemory() {
  std::uint64_t mapped = 0;
  std::uint64_t resident = 0;
  std::uint64_t ofFiles = 0;
  std::ifstream("/proc/self/statm") >> mapped >> resident >> ofFiles;
  return (resident - ofFiles) * ::sysconf(_SC_PAGESIZE);
}

}  // namespace jsb::explore
