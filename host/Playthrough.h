#pragma once

#include "host/CostWatch.h"
#include "host/Watchdog.h"
#include "runtime/sourcemap/StackMapper.h"

namespace jsb {

/// One install of a game, judged and under a time limit. Every command plays through it, so they agree on when a frame
/// runs, a restart comes and a game has ended.
class Playthrough {
 public:
  /// How many ticks away the next frame is, or nothing to stop there.
  using Pace = std::function<std::optional<std::uint64_t>()>;

  /// Throws jsb::Error if an option cannot be used.
  Playthrough(se::ScriptEngine& engine, Watchdog& watchdog, Game game, ApplicationOptions options, ErrorFilter filter,
              Verdict::Output output);
  ~Playthrough() { liftLimit(); }

  /// Holds from now on, in the place of the one before.
  void limitTo(Watchdog::Limit limit) { _watchdog.watch(&application, std::move(limit)); }
  void liftLimit() { _watchdog.watch(nullptr, {}); }
  bool isLate() const { return _watchdog.isLate(); }

  /// Boots the game, or boots it again. False if that left nothing to play.
  bool boot();
  /// Boots again if the game has asked for that. No script may be running.
  void serveRestart();
  /// Does that, and then plays one frame, which is `ticks` away.
  void step(std::uint64_t ticks = 1);

  // Each of these stops early if the game ends.
  void play(const Pace& pace);
  void playWhile(const std::function<bool()>& condition);
  void playFrames(std::uint64_t count);
  /// Plays until a boot or a restart that is under way has shown its scene, or has run out of time for that.
  void awaitScene();

  bool hasBooted() const { return _hasBooted; }
  bool wantsRestart() const { return _hasBooted && _link.wantsRestart; }
  /// Whether it was stopped by force, or did not boot.
  bool hasBrokenOff() const { return _hasFailedToBoot || application.engine().isTerminated(); }
  /// Whether the first boot failed over a script that cannot be read, as with a wrong key. The package is then
  /// unusable.
  bool isUnreadable() const { return _isUnreadable; }
  bool hasEnded() const { return hasBrokenOff() || _link.wantsClose; }

  /// Tells the verdict of a stop that came between two scripts.
  void noteStop() { application.engine().mainLoopUpdate(); }
  /// As a report shows them: at their places in the game's sources, and the same for every temporary install.
  std::vector<Problem> forReport(std::vector<Problem> problems) const;
  std::vector<std::string> warnings() const;

  Application application;
  Verdict verdict;
  CostWatch costs;
  StackMapper::Transformed transformedScripts;

 private:
  friend class Checkpoint;

  void hideInstallFolder(std::string& text) const;

  Watchdog& _watchdog;
  const HostLink& _link;
  bool _hasBooted = false;
  bool _hasFailedToBoot = false;
  bool _isUnreadable = false;
};

}  // namespace jsb
