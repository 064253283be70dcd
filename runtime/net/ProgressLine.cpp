#include "runtime/net/ProgressLine.h"

#include "runtime/base/Terminal.h"
#include "runtime/base/Text.h"

namespace jsb {
namespace {

/// Transfers this close together count as one download, and one this short shows nothing.
constexpr std::chrono::milliseconds kQuietTime{500};
constexpr std::chrono::milliseconds kRedrawInterval{100};

}  // namespace

ProgressLine::ProgressLine(std::FILE* stream) : _terminal(isInteractive(stream) ? stream : nullptr) {}

void ProgressLine::transferBegan() {
  const std::lock_guard lock(_mutex);
  if (_running++ == 0 && Clock::now() - _lastEnd > kQuietTime) {
    _bytes = _finished = 0;
    _nextDraw = Clock::now() + kQuietTime;
  }
}

void ProgressLine::received(std::uint64_t bytes) {
  if (_terminal == nullptr) {
    return;
  }
  const std::lock_guard lock(_mutex);
  _bytes += bytes;
  if (Clock::now() >= _nextDraw) {
    std::fputs(concat("\rDownloading: ", describeSize(_bytes), ", ", countOf(_finished, "file"), " done\x1b[K").c_str(),
               _terminal);
    std::fflush(_terminal);
    _visible = true;
    _nextDraw = Clock::now() + kRedrawInterval;
  }
}

void ProgressLine::transferEnded() {
  const std::lock_guard lock(_mutex);
  ++_finished;
  _lastEnd = Clock::now();
  if (--_running == 0 && _visible) {
    std::fputs("\r\x1b[K", _terminal);
    std::fflush(_terminal);
    _visible = false;
  }
}

}  // namespace jsb
