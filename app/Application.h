#pragma once

#include <mutex>

#include "app/Game.h"
#include "app/Options.h"
#include "bindings/Frames.h"
#include "runtime/base/TemporaryFolder.h"

namespace jsb {

/// A Creator build's progress.
struct GameState {
  std::string engineVersion;
  /// The running scene's name.
  std::optional<std::string> scene;
  /// The engine's own count of frames.
  double totalFrames;
};

/// One install of a game on the headless phone: its files, saves, clock and network, through any number of boots.
/// It becomes FileUtils::getInstance(), so a process has one at a time. Errors go to the engine's callbacks.
class Application {
 public:
  /// Throws jsb::Error if an option cannot be used.
  Application(se::ScriptEngine& engine, Game game, ApplicationOptions options);
  /// Cleans the engine up.
  ~Application();
  Application(const Application&) = delete;
  Application& operator=(const Application&) = delete;

  // A boot is these three, in order. Each gives false if its script failed. A restart is another boot.

  /// A new VM with every module, the stubs and the preludes.
  bool start();
  bool runBuiltin();
  bool runMain();

  // As in Frames, but that what native code throws in a tick is reported as uncaught.
  void tick(std::uint64_t ticks = 1);
  std::optional<std::uint64_t> ticksUntilDue() { return _frames->ticksUntilDue(); }
  bool ticksForever() const { return _frames->ticksForever(); }

  /// Nothing for a plain script package.
  std::optional<GameState> observe();
  std::uint64_t countNodes();

  /// Stops the running script, or the wait for I/O, for good. Safe from any thread.
  void interrupt(const std::string& reason);

  /// start() resets them.
  HostRequests& requests() { return _requests; }
  se::ScriptEngine& engine() const { return _engine; }
  FileUtils& files() const { return *_files; }
  const ScriptSource& scripts() const { return _scripts; }
  EventLoop& loop() { return _loop; }
  Network& network() { return _network; }
  /// The present VM's.
  EmbeddedModules& modules() const { return *_modules; }
  /// Absolute, and ending in `/`.
  const std::string& writablePath() const { return _writablePath; }
  bool hasTemporaryInstall() const { return _temporary || _options.isWritableTemporary; }

 private:
  /// Keeps a FileUtils as the process-wide instance, which owns it.
  struct SharedFileUtilsRelease {
    void operator()(FileUtils*) const { FileUtils::destroyInstance(); }
  };

  void setUpFiles();
  void reportUncaught(const se::ScriptException& exception);
  se::Value askObserver(const char* question);

  se::ScriptEngine& _engine;
  Game _game;
  ApplicationOptions _options;
  std::optional<TemporaryFolder> _temporary;
  std::string _writablePath;
  EventLoop _loop;
  Network _network;
  std::unique_ptr<FileUtils, SharedFileUtilsRelease> _files;
  ScriptSource _scripts;
  HostRequests _requests;
  EmbeddedModules* _modules = nullptr;
  se::Value _observer;
  std::mutex _interruptMutex;
  std::optional<std::string> _interruption;
  int _boots = 0;
  std::optional<Frames> _frames;
};

}  // namespace jsb
