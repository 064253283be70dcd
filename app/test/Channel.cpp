#include "app/test/Channel.h"

#include <poll.h>
#include <sys/eventfd.h>
#include <sys/socket.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstring>

namespace jsb::test {
namespace {

auto fieldsOf(se::Coverage::Function& function) { return std::tie(function.name, function.ranges); }
template <class Value>
auto fieldsOf(Value& value) -> decltype(value.fields()) {
  return value.fields();
}

/// Visits a value's bytes in a fixed order. `Transfer` copies them out or in, so one walk serves both directions.
template <class Value, class Transfer>
void walk(Value& value, Transfer& transfer) {
  if constexpr (std::is_trivially_copyable_v<Value>) {
    transfer(&value, sizeof value);
  } else if constexpr (requires { fieldsOf(value); }) {
    std::apply([&](auto&... field) { (walk(field, transfer), ...); }, fieldsOf(value));
  } else {
    std::size_t size = value.size();
    walk(size, transfer);
    value.resize(size);
    if constexpr (std::is_same_v<Value, std::string>) {
      transfer(value.data(), size);
    } else {
      for (auto& item : value) walk(item, transfer);
    }
  }
}

template <std::size_t... Index>
Message blankMessage(std::size_t kind, std::index_sequence<Index...> /*kinds*/) {
  return std::array{Message(std::in_place_index<Index>)...}.at(kind);
}

struct FrameHeader {
  std::size_t kind;
  std::size_t size;
};

}  // namespace

void Channel::queue(Message message) {
  const std::lock_guard lock(_writing);
  const std::size_t start = _outgoing.size();
  _outgoing.resize(start + sizeof(FrameHeader));
  auto write = [this](const void* bytes, std::size_t size) { _outgoing.append(static_cast<const char*>(bytes), size); };
  std::visit([&](auto& content) { walk(content, write); }, message);
  const FrameHeader header{message.index(), _outgoing.size() - start - sizeof(FrameHeader)};
  std::memcpy(&_outgoing[start], &header, sizeof header);
}

void Channel::send(Message message) {
  queue(std::move(message));
  const std::lock_guard lock(_writing);
  for (std::string_view rest = _outgoing; !rest.empty();) {
    const ssize_t sent = ::send(socket(), rest.data(), rest.size(), MSG_NOSIGNAL | MSG_DONTWAIT);
    if (sent >= 0) {
      rest.remove_prefix(sent);
      continue;
    }
    if (errno != EAGAIN) break;
    ring();
    pollfd room{socket(), POLLOUT, 0};
    poll(&room, 1, -1);
  }
  _outgoing.clear();
}

void Channel::ring() const { eventfd_write(bell(), 1); }

bool Channel::collect() {
  eventfd_t rings = 0;
  eventfd_read(bell(), &rings);
  _incoming.erase(0, std::exchange(_consumed, 0));
  for (std::array<char, 1 << 16> buffer;;) {
    const ssize_t size = TEMP_FAILURE_RETRY(::recv(socket(), buffer.data(), buffer.size(), MSG_DONTWAIT));
    if (size <= 0) return size < 0 && errno == EAGAIN;
    _incoming.append(buffer.data(), size);
  }
}

std::optional<Message> Channel::next() {
  FrameHeader header{};
  const std::size_t available = _incoming.size() - _consumed;
  if (available < sizeof header) return std::nullopt;
  std::memcpy(&header, &_incoming[_consumed], sizeof header);
  if (available - sizeof header < header.size) return std::nullopt;

  _consumed += sizeof header;
  auto read = [this](void* bytes, std::size_t size) {
    _consumed += _incoming.copy(static_cast<char*>(bytes), size, _consumed);
  };
  Message message = blankMessage(header.kind, std::make_index_sequence<std::variant_size_v<Message>>());
  std::visit([&](auto& content) { walk(content, read); }, message);
  return message;
}

}  // namespace jsb::test
