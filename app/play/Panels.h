#pragma once

#include <deque>

#include "host/Playthrough.h"

namespace jsb::play {

/// The latest lines that the game has logged. Any thread may use it.
class Journal {
 public:
  void write(LogLevel level, std::string_view text);
  std::deque<std::string> lines() const;

 private:
  mutable std::mutex _mutex;
  std::deque<std::string> _lines;
};

/// What the page shows beside the screen, from the game's process.
class Panels {
 public:
  /// A list keeps so many of its latest lines, and so many bytes of each.
  static constexpr std::size_t kMostLines = 200;
  static constexpr std::size_t kLongestLine = 2000;

  Panels(Playthrough& playthrough, const Journal& journal) : _playthrough(playthrough), _journal(journal) {}

  /// The network keeps few requests, so call it between looks too.
  void gatherRequests();
  /// The panel of that name, and the problems, by their names. The heap is measured only `isAtRest`, since that is
  /// slow.
  nlohmann::json describe(const std::string& name, bool isAtRest);

 private:
  std::vector<std::string> listRequests() const;
  std::vector<std::string> listProblems();
  std::vector<std::string> listStats(bool measuresHeap);

  Playthrough& _playthrough;
  const Journal& _journal;
  std::deque<std::shared_ptr<RequestRecord>> _requests;
  /// The stack of each problem so far, since source maps are slow to read.
  std::vector<std::string> _stacks;
};

/// Calls a function of js/play/index.js, which takes and gives JSON. Null if the scripts have been stopped.
nlohmann::json askScripts(Application& application, const char* function, const nlohmann::json& argument = nullptr);

}  // namespace jsb::play
