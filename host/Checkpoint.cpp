#include "host/Checkpoint.h"

#include <fcntl.h>
#include <sys/socket.h>
#include <unistd.h>

#include <fstream>

#include "runtime/base/Attempt.h"
#include "runtime/base/ThreadName.h"
#include "runtime/loop/IoThreads.h"
#include "runtime/script/engine/Platform.h"
#include "runtime/storage/SaveStore.h"

namespace jsb {
namespace {

/// A thread that has been joined stays listed for a moment, with this among its flags.
bool isExiting(const std::string& status) {
  constexpr unsigned kExitingFlag = 4;
  constexpr int kFieldsBeforeFlags = 6;
  std::istringstream fields(status.substr(status.rfind(')') + 1));
  std::string skipped;
  for (int field = 0; field < kFieldsBeforeFlags; ++field) fields >> skipped;
  unsigned flags = 0;
  return !(fields >> flags) || (flags & kExitingFlag) != 0;
}

/// A fork has no thread but the one that made it.
void refuseOtherThreads() {
  std::error_code withoutProc;
  for (const auto& entry : std::filesystem::directory_iterator("/proc/self/task", withoutProc)) {
    if (entry.path().filename() == std::to_string(::gettid())) continue;
    std::string status;
    std::getline(std::ifstream(entry.path() / "stat"), status);
    if (isExiting(status)) continue;
    const bool isOwn = status.substr(status.find('(') + 1).starts_with(kOwnThreadPrefix);
    throw Error(isOwn ? "a request that may reach a real server is under way" : "a plug-in has a thread of its own");
  }
  if (withoutProc) throw Error("/proc is not mounted");
}

/// Both processes would use the one socket, or the one file. A SaveStore notices when its file has been replaced.
void refuseSharedFiles(const std::string& writablePath) {
  for (const auto& entry : std::filesystem::directory_iterator("/proc/self/fd")) {
    const int fd = std::stoi(entry.path().filename());
    int domain = AF_UNIX;
    socklen_t size = sizeof domain;
    ::getsockopt(fd, SOL_SOCKET, SO_DOMAIN, &domain, &size);
    if (fd > STDERR_FILENO && (domain == AF_INET || domain == AF_INET6))
      throw Error("a socket to a real server is open");
    std::error_code closed;
    const std::string path = std::filesystem::read_symlink(entry.path(), closed);
    if (!path.starts_with(writablePath) || path.find(SaveStore::kFileName) != std::string::npos) continue;
    if ((::fcntl(fd, F_GETFL) & O_ACCMODE) != O_RDONLY || entry.is_directory(closed))
      throw Error("a file in the writable folder is being written");
  }
}

}  // namespace

Checkpoint::Checkpoint(Playthrough& playthrough) : _watchdog(playthrough._watchdog) {
  Application& application = playthrough.application;
  if (!application.phone().loop.isVirtual()) throw Error("the game follows the real clock");
  if (application.engine().isDebuggerEnabled()) throw Error("a debugger is being served");
  if (!application.hasTemporaryInstall()) throw Error("the writable folder is one that is kept");
  application.phone().network.hangUp();
  restIoThreads();
  se::restV8Threads([&] { application.engine().mainLoopUpdate(); });
  _watchdog.rest();
  try {
    refuseSharedFiles(application.writablePath());
    refuseOtherThreads();
    _saves.emplace(application.writablePath(), kMostSavedBytes);
  } catch (...) {
    _watchdog.wake();
    throw;
  }
}

void Checkpoint::resume() {
  _watchdog.wake();
  std::exchange(_saves, std::nullopt).value().restore();
}

Ending playCopy(Playthrough& playthrough, Worker& worker, const std::function<nlohmann::json()>& work) {
  Checkpoint checkpoint(playthrough);
  Ending ending;
  const auto failure = failureOf([&] {
    ending = worker.runCopy([&] {
      checkpoint.resume();
      return work();
    });
  });
  checkpoint.resume();
  if (failure) throw Error(*failure);
  return ending;
}

}  // namespace jsb
