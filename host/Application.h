#pragma once

#include <jsb/Command.h>

#include <atomic>
#include <mutex>

#include "host/Game.h"
#include "host/GameObserver.h"
#include "host/Phone.h"
#include "runtime/base/TemporaryFolder.h"

namespace jsb {

/// What scripts can reach, besides the phone that they see.
struct ApplicationOptions : PhoneOptions {
  /// Empty for a fresh install in a temporary folder.
  std::string writable;
  /// The caller throws `writable` away afterwards, so saves need not reach the disk.
  bool isWritableTemporary = false;
  /// If it is set, the install starts as a copy of this writable folder.
  std::string earlierInstall;
  std::vector<std::string> allowRead;
  std::vector<std::string> allowWrite;
  std::vector<std::string> preludes;
  Extensions extensions;
  Budgets budgets;
};

/// One install of a game on the headless phone, through any number of boots. Only this class knows the order of a
/// start, a boot, a frame and a restart; others listen.
///
/// Its files become FileUtils::getInstance() for the sake of Cocos code, so a process has one Application at a time.
class Application {
 public:
  /// In the order in which they come. A VM that follows another begins with VmEnding.
  enum class Stage { VmEnding, VmStarted, Booting, BuiltinRan, MainRan, FrameRan };

  /// Hears an application for as long as it lives, which must not be longer than the application does.
  class Listener {
   public:
    explicit Listener(Application& application) : _heard(application) { _heard._listeners.push_back(this); }
    virtual ~Listener() { std::erase(_heard._listeners, this); }
    Listener(const Listener&) = delete;
    Listener& operator=(const Listener&) = delete;

    virtual void onStage(Stage) {}
    /// A script is about to run. `name` is as it was asked for.
    virtual void onScriptRead(const std::string& /*name*/, const std::string& /*source*/) {}
    /// After every listener has heard of the script, and before it is compiled.
    virtual void adaptScript(const std::string& /*name*/, std::string& /*source*/) {}
    virtual void onLoadFailure(const LoadFailure&) {}
    virtual void onRefusal(const std::string& /*message*/) {}
    virtual void onUncaught(const se::ScriptError&) {}
    virtual void onConsole(LogLevel, const std::string& /*text*/, const se::ValueArray& /*arguments*/) {}

   private:
    Application& _heard;
  };

  /// Throws jsb::Error if an option cannot be used.
  Application(se::ScriptEngine& engine, Game game, ApplicationOptions options);
  /// Cleans the engine up.
  ~Application();
  Application(const Application&) = delete;
  Application& operator=(const Application&) = delete;

  /// Makes a new VM with every module, the stubs and the preludes, and runs nothing of the package. Only a caller that
  /// has scripts of its own to run before the boot needs it. False if a script failed.
  bool start();
  /// Gives those scripts timers, by running jsb's builtin ahead of the boot. It is not for a package that has its own.
  void runBuiltinEarly();
  /// Starts a VM unless one is waiting, then runs the builtin and the entry script. A restart is another boot.
  /// False if there is nothing to play. This and `frame` throw jsb::Error if jsb lacks what the game needs.
  bool boot();
  /// Moves the clock on by `ticks`, and plays one frame. What native code throws in it is reported as uncaught.
  void frame(std::uint64_t ticks = 1);

  /// Paints what the observer has collected, now or in an earlier frame. Throws jsb::Error.
  draw::Picture paint(const draw::DrawList& screen);
  /// Calls a function of an embedded module. What it throws is reported as uncaught, and gives `undefined`.
  se::Value callModule(const char* module, const char* function, const se::ValueArray& arguments);

  /// Stops the running script, or the wait for I/O, for good. Safe from any thread.
  void interrupt(const std::string& reason);

  /// Whether what scripts do now is the game's doing. It is not while a VM waits for its boot. Safe from any thread.
  bool isGameRunning() const { return _state == State::Starting || _state == State::Booted; }
  /// From the first boot if the package has Creator's files; otherwise once an engine appears. Safe from any thread.
  bool isCreatorBuild() const { return _isCreatorBuild; }
  const Progress& progress() const { return _progress; }

  const Game& game() const { return _game; }
  Phone& phone() { return _phone; }
  /// Which phone it was installed on, and why.
  std::string describePhone() const { return _game.phone.describe(_options.device); }
  se::ScriptEngine& engine() const { return _engine; }
  FileUtils& files() const { return *_files; }
  const ScriptSource& scripts() const { return _scripts; }
  /// The present VM's, as is the observer.
  EmbeddedModules& modules() const { return *_modules; }
  GameObserver& observer() { return *_observer; }
  bool hasObserver() const { return _observer != nullptr; }
  /// Absolute, and ending in `/`.
  const std::string& writablePath() const { return _writablePath; }
  bool hasTemporaryInstall() const { return _temporary || _options.isWritableTemporary; }

  /// If it is set, a boot calls it in the place of the entry script. What it throws is reported as uncaught.
  std::function<void()> runEntry;
  /// If it is set, it may give the console other values to print for the objects that a script logs.
  std::function<std::optional<se::ValueArray>(const se::ValueArray& arguments)> showInLog;

 private:
  enum class State { Installed, Starting, Waiting, Booted };

  void setUpFiles();
  void listenToEngine();
  std::string readScript(const se::ScriptEngine::FileOperationDelegate& standard, const std::string& name);
  void onConsole(LogLevel level, const std::string& text, const se::ValueArray& arguments);
  bool runPreludes();
  bool runBootScript(const std::string& name);
  bool runMain();
  template <class Action>
  bool reportIfThrows(const Action& action);
  void observe();
  template <class Event, class... Arguments>
  void tell(Event event, const Arguments&... arguments);

  se::ScriptEngine& _engine;
  Game _game;
  ApplicationOptions _options;
  std::optional<TemporaryFolder> _temporary;
  std::string _writablePath;
  Phone _phone;
  std::shared_ptr<FileUtils> _files;
  ScriptSource _scripts;
  std::vector<Listener*> _listeners;

  EmbeddedModules* _modules = nullptr;
  std::unique_ptr<GameObserver> _observer;
  Progress _progress;
  std::atomic<State> _state = State::Installed;
  std::atomic<bool> _isCreatorBuild = false;
  bool _hasRunBuiltin = false;
  bool _hasUncaughtError = false;
  bool _hasUnreadableScript = false;
  std::mutex _interruptMutex;
  std::optional<std::string> _interruption;
};

}  // namespace jsb
