#include "app/test/WorkerPool.h"

#include <jsb/Error.h>
#include <poll.h>

#include <algorithm>

#include "app/Interrupts.h"
#include "runtime/base/Text.h"

namespace jsb::test {
namespace {

constexpr std::chrono::milliseconds kPollInterval{100};
/// A worker stops its own scripts well within this time, unless it is stuck in native code.
constexpr double kKillAfterSeconds = 3;

template <class... Handlers>
struct Overloaded : Handlers... {
  using Handlers::operator()...;
};
template <class... Handlers>
Overloaded(Handlers...) -> Overloaded<Handlers...>;

}  // namespace

void WorkerPool::run() {
  std::vector<Slot> slots(std::min(_setup.jobs, _files.size()));
  const auto isBusy = [](const Slot& slot) { return slot.worker != nullptr; };
  do {
    for (Slot& slot : slots) {
      if (const auto file = isBusy(slot) ? std::nullopt : takeFile()) startWorker(slot, *file);
    }
    if (std::ranges::none_of(slots, isBusy)) {
      // A worker that is killed just as it takes a file has not told which.
      const auto lost = std::ranges::find(_hasBegun, false);
      if (lost == _hasBegun.end()) return;
      startWorker(slots.front(), lost - _hasBegun.begin());
    }
  } while (attend(slots) && !_setup.hasEnough());
}

std::optional<std::size_t> WorkerPool::takeFile() {
  const std::size_t file = _taken.take();
  return file < _files.size() ? std::optional(file) : std::nullopt;
}

void WorkerPool::startWorker(Slot& slot, std::size_t firstFile) {
  begin(slot, firstFile, Clock::now());
  slot.worker = Worker::start([&](Channel& channel) { work(channel, firstFile); });
}

void WorkerPool::work(Channel& channel, std::size_t firstFile) {
  std::size_t count = 0;
  _setup.serve(channel, [&]() -> const std::string* {
    if (count++ == 0) return &_files[firstFile];
    const std::optional<std::size_t> next = count <= _setup.filesPerWorker ? takeFile() : std::nullopt;
    channel.send(FileDone{Clock::now(), next});
    if (next) return &_files[*next];
    channel.ring();
    return nullptr;
  });
}

bool WorkerPool::attend(std::vector<Slot>& slots) {
  std::vector<pollfd> descriptors;
  std::vector<const FileResult*> running;
  for (Slot& slot : slots) {
    if (!slot.worker) continue;
    descriptors.push_back({slot.worker->channel().bell(), POLLIN, 0});
    descriptors.push_back({slot.worker->channel().socket(), 0, 0});
    running.push_back(&slot.file);
  }
  if (Clock::now() >= _nextProgress) {
    _setup.onProgress(running);
    _nextProgress = Clock::now() + kPollInterval;
  }
  poll(descriptors.data(), descriptors.size(), kPollInterval.count());
  if (pendingInterrupt() != 0) return false;
  for (Slot& slot : slots) {
    if (slot.worker) read(slot);
  }
  return true;
}

void WorkerPool::read(Slot& slot) {
  Channel& channel = slot.worker->channel();
  const bool isAlive = channel.collect();
  while (std::optional<Message> message = channel.next()) {
    if (_setup.hasEnough()) return;
    handle(slot, std::move(*message));
    if (!slot.worker) return;
  }
  const double limit = slot.step.timeoutSeconds;
  if (!isAlive) {
    abandon(slot, {concat("The ", slot.step.kind, " crashed: ", slot.worker->stop(), '.')});
  } else if (_setup.stopsStuckWorkers && limit > 0 && secondsSince(slot.stepStart) > limit + kKillAfterSeconds) {
    abandon(slot, {slot.step.describeTimeout() + ": it is stuck in native code."});
  }
}

void WorkerPool::handle(Slot& slot, Message message) {
  std::visit(Overloaded{
                 [&](StepBegun& step) { std::tie(slot.step, slot.stepStart) = std::pair(step, Clock::now()); },
                 [&](TestResult& test) { slot.file.tests.push_back(std::move(test)); },
                 [&](Failure& failure) { slot.file.failures.push_back(std::move(failure)); },
                 [&](Logged& logged) { slot.file.output += logged.text; },
                 [&](CoveredScript& script) { _setup.onCoverage(script); },
                 [&](Aborted& aborted) { abandon(slot, std::move(aborted.cause)); },
                 [&](FileDone& done) {
                   finish(slot, done.time);
                   done.next ? begin(slot, *done.next, done.time) : slot.worker.reset();
                 },
                 [](Unusable& unusable) { throw Error(unusable.reason); },
             },
             message);
}

void WorkerPool::begin(Slot& slot, std::size_t file, Clock::time_point time) {
  _hasBegun[file] = true;
  slot.file = {_files[file]};
  slot.step = {{}, "worker"};
  slot.fileStart = slot.stepStart = time;
}

void WorkerPool::abandon(Slot& slot, Failure cause) {
  slot.worker.reset();
  cause.message += "\nThe rest of the file did not run.";
  if (slot.step.titles.empty()) {
    slot.file.failures.push_back(std::move(cause));
  } else {
    slot.file.tests.push_back({slot.step.titles, Status::Failed, secondsSince(slot.stepStart), {std::move(cause)}});
  }
  finish(slot, Clock::now());
}

void WorkerPool::finish(Slot& slot, Clock::time_point time) const {
  slot.file.seconds = std::chrono::duration<double>(time - slot.fileStart).count();
  _setup.onFileDone(std::move(slot.file));
}

}  // namespace jsb::test
