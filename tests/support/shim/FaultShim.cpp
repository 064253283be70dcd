// Preloaded into a process to fail one of the calls that change a folder. tests/support/Faults.cpp drives it.
// Each function has its own C++ name and takes the C library's symbol, so that the two declarations need not agree.
#include <dlfcn.h>
#include <fcntl.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <cerrno>
#include <climits>
#include <csignal>
#include <cstdlib>
#include <string>
#include <string_view>

namespace {

enum class Effect { Write, Grow, Other };
enum class Verdict { Pass, Halve, Fail };

std::string_view setting(const char* name) {
  const char* value = std::getenv(name);
  return value != nullptr ? value : "";
}

std::string pathOf(int fd) {
  std::array<char, PATH_MAX> path{};
  const std::string link = fd == AT_FDCWD ? "/proc/self/cwd" : "/proc/self/fd/" + std::to_string(fd);
  return readlink(link.c_str(), path.data(), path.size() - 1) > 0 ? path.data() : "";
}

std::string pathOf(int folder, const char* name) { return name[0] == '/' ? name : pathOf(folder) + "/" + name; }

std::string pathOf(const char* name) { return pathOf(AT_FDCWD, name); }

void record(const std::string& call) {
  const long log = syscall(SYS_openat, AT_FDCWD, setting("JSB_FAULT_LOG").data(), O_WRONLY);
  syscall(SYS_write, log, call.data(), call.size());
  syscall(SYS_close, log);
}

Verdict judge(const char* call, const std::string& path, Effect effect) {
  static std::atomic<int> seen;
  static std::atomic<bool> isFull;
  const std::string_view kind = setting("JSB_FAULT_KIND");
  if (kind.empty() || !path.starts_with(setting("JSB_FAULT_FOLDER"))) return Verdict::Pass;
  if (isFull && effect != Effect::Other) {
    errno = ENOSPC;
    return Verdict::Fail;
  }
  if (kind == "short" && effect != Effect::Write) return Verdict::Pass;
  if (seen++ != std::atoi(setting("JSB_FAULT_INDEX").data())) return Verdict::Pass;

  record(call + (" " + path));
  if (kind == "kill") kill(getpid(), SIGKILL);
  isFull = kind != "denied";
  errno = isFull ? ENOSPC : EACCES;
  return kind == "short" ? Verdict::Halve : Verdict::Fail;
}

template <class Result, class... Arguments>
Result callReal(const char* name, Arguments... arguments) {
  return reinterpret_cast<Result (*)(Arguments...)>(dlsym(RTLD_NEXT, name))(arguments...);
}

template <class... Arguments>
int change(const char* name, const std::string& path, Effect effect, Arguments... arguments) {
  return judge(name, path, effect) == Verdict::Fail ? -1 : callReal<int>(name, arguments...);
}

int openAt(int folder, const char* name, int flags, mode_t mode) {
  if ((flags & O_ACCMODE) == O_RDONLY) return callReal<int>("openat", folder, name, flags, mode);
  const Effect effect = (flags & O_CREAT) != 0 && faccessat(folder, name, F_OK, 0) != 0 ? Effect::Grow : Effect::Other;
  return change("openat", pathOf(folder, name), effect, folder, name, flags, mode);
}

template <class... Offset>
ssize_t writeBytes(const char* name, int fd, const void* bytes, size_t size, Offset... offset) {
  const Verdict verdict = judge(name, pathOf(fd), Effect::Write);
  if (verdict == Verdict::Fail) return -1;
  return callReal<ssize_t>(name, fd, bytes, verdict == Verdict::Halve ? (size + 1) / 2 : size, offset...);
}

int closeFile(int fd) {
  const bool isWritable = (fcntl(fd, F_GETFL) & O_ACCMODE) != O_RDONLY;
  const bool fails = isWritable && judge("close", pathOf(fd), Effect::Other) == Verdict::Fail;
  const int result = callReal<int>("close", fd);
  if (fails) errno = EIO;
  return fails ? -1 : result;
}

}  // namespace

#define REPLACE(Result, name, parameters, body)    \
  Result replace_##name parameters __asm__(#name); \
  Result replace_##name parameters { return body; }

using Name = const char*;

REPLACE(int, open, (Name name, int flags, mode_t mode), openAt(AT_FDCWD, name, flags, mode))
REPLACE(int, open64, (Name name, int flags, mode_t mode), openAt(AT_FDCWD, name, flags, mode))
REPLACE(int, openat, (int at, Name name, int flags, mode_t mode), openAt(at, name, flags, mode))
REPLACE(int, close, (int fd), closeFile(fd))
REPLACE(ssize_t, write, (int fd, Name bytes, size_t size), writeBytes("write", fd, bytes, size))
REPLACE(ssize_t, pwrite, (int fd, Name bytes, size_t size, off_t at), writeBytes("pwrite", fd, bytes, size, at))
REPLACE(ssize_t, pwrite64, (int fd, Name bytes, size_t size, off_t at), writeBytes("pwrite64", fd, bytes, size, at))
REPLACE(int, fsync, (int fd), change("fsync", pathOf(fd), Effect::Other, fd))
REPLACE(int, fdatasync, (int fd), change("fdatasync", pathOf(fd), Effect::Other, fd))
REPLACE(int, syncfs, (int fd), change("syncfs", pathOf(fd), Effect::Other, fd))
REPLACE(int, fchmod, (int fd, mode_t mode), change("fchmod", pathOf(fd), Effect::Other, fd, mode))
REPLACE(int, ftruncate, (int fd, off_t size), change("ftruncate", pathOf(fd), Effect::Other, fd, size))
REPLACE(int, ftruncate64, (int fd, off_t size), change("ftruncate64", pathOf(fd), Effect::Other, fd, size))
REPLACE(int, mkdir, (Name name, mode_t mode), change("mkdir", pathOf(name), Effect::Grow, name, mode))
REPLACE(int, mkdirat, (int at, Name name, mode_t mode),
        change("mkdirat", pathOf(at, name), Effect::Grow, at, name, mode))
REPLACE(int, link, (Name from, Name to), change("link", pathOf(to), Effect::Grow, from, to))
REPLACE(int, linkat, (int at, Name from, int in, Name to, int flags),
        change("linkat", pathOf(in, to), Effect::Grow, at, from, in, to, flags))
REPLACE(int, rename, (Name from, Name to), change("rename", pathOf(to), Effect::Other, from, to))
REPLACE(int, renameat, (int at, Name from, int in, Name to),
        change("renameat", pathOf(in, to), Effect::Other, at, from, in, to))
REPLACE(int, renameat2, (int at, Name from, int in, Name to, unsigned flags),
        change("renameat2", pathOf(in, to), Effect::Other, at, from, in, to, flags))
REPLACE(int, remove, (Name name), change("remove", pathOf(name), Effect::Other, name))
REPLACE(int, rmdir, (Name name), change("rmdir", pathOf(name), Effect::Other, name))
REPLACE(int, unlink, (Name name), change("unlink", pathOf(name), Effect::Other, name))
REPLACE(int, unlinkat, (int at, Name name, int flags),
        change("unlinkat", pathOf(at, name), Effect::Other, at, name, flags))
