// esbuild's own packages talk to its program in this protocol. It may change in any version, so the program refuses a
// client of another, and jsb embeds the one that it speaks to.
#include "app/modules/Esbuild.h"

#include <fcntl.h>
#include <jsb/Error.h>
#include <spawn.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "runtime/base/ByteOrder.h"
#include "runtime/base/EmbeddedFile.h"
#include "runtime/base/Handle.h"
#include "runtime/base/Text.h"

JSB_EMBED(kJsbEsbuild, JSB_ESBUILD_PROGRAM);

namespace jsb::modules {
namespace {

enum WireType : char { kWireNull, kWireBoolean, kWireInteger, kWireString, kWireBytes, kWireArray, kWireObject };
constexpr std::size_t kWordBytes = 4;

std::string wireWord(std::size_t number) {
  const std::uint32_t word = htole32(number);
  return {reinterpret_cast<const char*>(&word), kWordBytes};
}

std::string wireText(std::string_view text) { return concat(wireWord(text.size()), text); }

class PacketReader {
 public:
  explicit PacketReader(std::string_view bytes) : _rest(bytes) {}

  nlohmann::json value() {
    const char type = take(1)[0];
    if (type == kWireNull) return nullptr;
    if (type == kWireBoolean) return take(1)[0] != 0;
    if (type == kWireInteger) return word();
    if (type == kWireString || type == kWireBytes) return take(word());
    nlohmann::json members = type == kWireArray ? nlohmann::json::array() : nlohmann::json::object();
    for (std::uint64_t left = word(); left > 0; --left) {
      nlohmann::json& member = type == kWireArray ? members.emplace_back() : members[std::string(take(word()))];
      member = value();
    }
    return members;
  }

 private:
  std::uint64_t word() { return littleEndianAt(take(kWordBytes), 0, kWordBytes); }
  std::string_view take(std::size_t size) { return std::exchange(_rest, _rest.substr(size)).substr(0, size); }

  std::string_view _rest;
};

}  // namespace

std::string_view Esbuild::version() { return JSB_ESBUILD_VERSION; }

Esbuild::Esbuild() : _owner(getpid()) {
  const UniqueFd program(memfd_create("esbuild", 0));
  std::array<int, 2> ends{};
  if (!program || socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0)
    throwSystemError("start", "esbuild");
  _socket = UniqueFd(ends[0]);
  UniqueFd theirs(ends[1]);
  writeAll(program.get(), {kJsbEsbuild, kJsbEsbuildEnd}, "esbuild");

  posix_spawn_file_actions_t actions{};
  posix_spawn_file_actions_init(&actions);
  const Handle<posix_spawn_file_actions_t, posix_spawn_file_actions_destroy> ownedActions(&actions);
  posix_spawn_file_actions_adddup2(&actions, theirs.get(), STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&actions, theirs.get(), STDOUT_FILENO);
  std::string path = concat("/proc/self/fd/", program.get());
  std::string service = concat("--service=", version());
  // It gets one file at a time, and handing each from thread to thread would double the time.
  std::string oneThread = "GOMAXPROCS=1";
  const std::array<char*, 3> arguments{path.data(), service.data(), nullptr};
  const std::array<char*, 2> environment{oneThread.data(), nullptr};
  errno = posix_spawn(&_process, path.c_str(), &actions, nullptr, arguments.data(), environment.data());
  if (errno != 0) throwSystemError("start", "esbuild");
  theirs = UniqueFd();
  receivePacket();  // Its version.
}

bool Esbuild::isOwn() const { return _owner == getpid(); }

Esbuild::~Esbuild() {
  if (!isOwn()) return;
  kill(_process, SIGKILL);
  TEMP_FAILURE_RETRY(waitpid(_process, nullptr, 0));
}

std::string Esbuild::receivePacket() {
  const auto receive = [this](std::size_t size) {
    std::string bytes(size, '\0');
    if (!readExactly(_socket.get(), bytes)) throw Error("esbuild ended before it had answered");
    return bytes;
  };
  return receive(littleEndianAt(receive(kWordBytes), 0, kWordBytes));
}

nlohmann::json Esbuild::transform(const std::string& source, const std::vector<std::string>& flags) {
  std::string request = wireWord(0) + char{kWireObject} + wireWord(4);
  request += wireText("command") + char{kWireString} + wireText("transform");
  request += wireText("input") + char{kWireBytes} + wireText(source);
  request += wireText("inputFS") + char{kWireBoolean} + '\0';
  request += wireText("flags") + char{kWireArray} + wireWord(flags.size());
  for (const std::string& flag : flags) request += char{kWireString} + wireText(flag);
  writeAll(_socket.get(), wireText(request), "esbuild");

  nlohmann::json reply = PacketReader(std::string_view(receivePacket()).substr(kWordBytes)).value();
  if (reply.contains("error")) throw Error("esbuild: " + reply["error"].get<std::string>());
  return reply;
}

}  // namespace jsb::modules
