#include "app/Interrupts.h"
#include "app/commands/Commands.h"
#include "app/run/GameRun.h"

namespace jsb {
namespace {

struct RunCall {
  std::string package;
  std::vector<std::string> overlays;
  ApplicationOptions application;
  EngineOptions engine;
  RunOptions run;
};

int runPackage(const RunCall& call) {
  Report report;
  se::ScriptEngine engine;
  std::optional<Application> application;
  try {
    const auto start = std::chrono::steady_clock::now();
    Game game = Game::open(call.package, call.overlays);
    game.checkBootable();
    report.addTime("mount",
                   std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count());

    deferInterrupts();
    call.engine.applyTo(engine);
    application.emplace(engine, std::move(game), call.application);
    report = GameRun(*application, call.run).play(report);
  } catch (const std::exception& error) {
    report.errors.push_back({error.what()});
    report.isUnusable = true;
  }
  return conclude(report, call.run);
}

}  // namespace

void defineRun(Subcommand& command, const Extensions& extensions) {
  const auto call = std::make_shared<RunCall>();
  command.argument("PACKAGE", call->package, "A folder, an APK, AAB, IPA or zip, or one script");
  addOverlayOption(command, call->overlays);
  command.option("--writable DIR", call->application.writable, "Keep saves here (default: a fresh install each run)");
  addRunOptions(command, call->run);
  addApplicationOptions(command, call->application, extensions);
  addEngineOptions(command, call->engine);
  command.action([call] { return runPackage(*call); });
}

}  // namespace jsb
