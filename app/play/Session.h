#pragma once

#include "app/play/RecordingFile.h"
#include "app/play/Timeline.h"
#include "runtime/base/Stopwatch.h"
#include "runtime/loopback/LoopbackServer.h"

namespace jsb::play {

struct SessionOptions : explore::PlayOptions {
  std::uint32_t port = 0;
  /// Empty for an unused name in the working folder.
  std::string outputFile;
};

/// Lets one page play a game in real time, and keeps the recording saved.
///
/// The page asks for each update when it has shown the last, so a slow one gets fewer and holds nothing up. An update
/// is the parts of the view that have changed, as a line of JSON, and then a JPEG if the screen has changed.
class Session {
 public:
  static constexpr std::size_t kMostMessageBytes = 64 << 10;
  static constexpr double kMostSpeed = 16;

  /// Launches the game. This process must have no other thread. Throws a jsb::Error if an option cannot be used.
  Session(const SessionOptions& options, const Game& game);

  std::string url() const { return "http://" + _server.place(); }
  /// Until a signal comes. Throws a jsb::Error if the game can have no process; the recording is still there then.
  void serve();
  /// Throws jsb::Error.
  void save();
  std::string code() const { return _file.codeOf(_timeline.now().recording); }
  std::vector<std::string> writtenFiles() const;

 private:
  /// What holds for one connection.
  struct Page {
    bool wantsUpdate = false;
    std::future<void> lastUpdate;
    /// As it has been told.
    nlohmann::json view = nlohmann::json::object();
    std::string panel = "tree";
    std::optional<Message> pointer;
    bool hasPointerMoved = false;
    /// Whether there is news for it.
    bool isBehind = true;
    /// When the panels are next read, in steady seconds.
    double detailsDue = 0;
  };

  bool isRunning() const { return _page && !_isPaused && _timeline.now().end.empty(); }
  std::chrono::milliseconds timeToWait() const;
  void hear(const LoopbackServer::Event& event);
  void obey(const Message& message);
  void goBackTo(double frame);

  std::uint64_t takeDueFrames();
  void play(std::uint64_t frames);
  void saveIfDue();
  void saveStartModule();
  void update();
  nlohmann::json describeStatus() const;

  const SessionOptions& _options;
  const DeviceProfile _phone;
  RecordingFile _file;
  std::optional<RecordingFile> _startModule;
  Timeline _timeline;
  LoopbackServer _server;

  std::optional<Page> _page;
  std::vector<Message> _inputs;
  bool _isPaused = false;
  double _speed = 1;
  /// When the next frame is due, in steady seconds.
  double _due = 0;
  std::string _notice;
  Stopwatch _sinceSave;
  std::optional<std::string> _saveFailure;
};

}  // namespace jsb::play
