#pragma once

#include "host/FolderImage.h"
#include "host/Playthrough.h"
#include "host/Processes.h"

// Copies of a running game, made by forking its process between two frames. No script may be running.
//
// A copy has its own heap, clock, timers and pending I/O, since those are memory. Its saves are at the same path as the
// original's, so only one of the two plays at a time, and each puts its own saves back before it goes on. What lies
// outside the writable folder is shared: a folder that is allowed for writing, or a real server.
namespace jsb {

/// A game at rest: its process has one thread and may be forked, and the time limit stands still.
class Checkpoint {
 public:
  /// The saves are kept in memory.
  static constexpr std::uint64_t kMostSavedBytes = std::uint64_t{256} << 20;

  /// Throws a jsb::Error that says why not, as in "a socket to a real server is open". The game can then go on.
  explicit Checkpoint(Playthrough& playthrough);

  /// Puts the saves back, and lets the game go on. Each process that is to play calls it once. Throws jsb::Error.
  void resume();

 private:
  Watchdog& _watchdog;
  std::optional<FolderImage> _saves;
};

/// Runs `work` in a copy of this process, and waits until the copy has ended. The game and its saves are then as they
/// were. Copies may be nested, and each dies with the process that waits for it.
///
/// - What the copy sends or queues through `worker` reaches the pool as if from here, in order, after what was queued
///   here. What it has only queued is lost if it crashes. It must not call `finishJob`.
/// - What `work` returns becomes the `answer`. The copy then exits, and runs no destructor.
/// - If it crashes, or calls `worker.abandon` as the watchdog does, only the copy ends, and the result has that
/// `fault`.
/// - The copy starts with the time limit that holds here, which stands still here until the copy has ended.
/// - It inherits the counts of se::Coverage that have not been taken. Take them first, or they count twice.
///
/// Throws a jsb::Error if the game cannot be copied, or with the message of an exception that `work` lets out.
Ending playCopy(Playthrough& playthrough, Worker& worker, const std::function<nlohmann::json()>& work);

}  // namespace jsb
