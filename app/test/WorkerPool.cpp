#include "app/test/WorkerPool.h"

#include <jsb/Error.h>
#include <poll.h>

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

void WorkerPool::run(const std::vector<std::string>& files) {
  std::vector<Slot> slots(std::min(_setup.jobs, files.size()));
  auto next = files.begin();
  do {
    for (Slot& slot : slots) {
      if (!slot.isBusy && next != files.end()) assign(slot, *next++);
    }
  } while (attend(slots));
}

void WorkerPool::assign(Slot& slot, const std::string& path) const {
  if (!slot.worker || slot.filesLeft == 0) {
    slot.worker = Worker::start(_setup.serve);
    slot.filesLeft = _setup.filesPerWorker;
  }
  --slot.filesLeft;
  slot.isBusy = true;
  slot.file = {path};
  slot.step = {{}, "worker"};
  slot.fileStart = slot.stepStart = Clock::now();
  slot.worker->channel().send(Assignment{path});
}

bool WorkerPool::attend(std::vector<Slot>& slots) {
  std::vector<pollfd> descriptors;
  std::vector<const FileResult*> running;
  for (Slot& slot : slots) {
    if (!slot.isBusy) continue;
    descriptors.push_back({slot.worker->channel().bell(), POLLIN, 0});
    descriptors.push_back({slot.worker->channel().socket(), 0, 0});
    running.push_back(&slot.file);
  }
  if (running.empty()) return false;
  if (Clock::now() >= _nextProgress) {
    _setup.onProgress(running);
    _nextProgress = Clock::now() + kPollInterval;
  }
  poll(descriptors.data(), descriptors.size(), kPollInterval.count());
  if (pendingInterrupt() != 0) return false;
  for (Slot& slot : slots) {
    if (slot.isBusy) read(slot);
  }
  return true;
}

void WorkerPool::read(Slot& slot) {
  Channel& channel = slot.worker->channel();
  const bool isAlive = channel.collect();
  while (std::optional<Message> message = channel.next()) {
    handle(slot, std::move(*message));
    if (!slot.isBusy) return;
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
                 [&](FileDone&) { finish(slot); },
                 [](Unusable& unusable) { throw Error(unusable.reason); },
                 [](Assignment&) {},
             },
             message);
}

void WorkerPool::abandon(Slot& slot, Failure cause) {
  slot.worker.reset();
  cause.message += "\nThe rest of the file did not run.";
  if (slot.step.titles.empty()) {
    slot.file.failures.push_back(std::move(cause));
  } else {
    slot.file.tests.push_back({slot.step.titles, Status::Failed, secondsSince(slot.stepStart), {std::move(cause)}});
  }
  finish(slot);
}

void WorkerPool::finish(Slot& slot) const {
  slot.isBusy = false;
  slot.file.seconds = secondsSince(slot.fileStart);
  _setup.onFileDone(std::move(slot.file));
}

}  // namespace jsb::test
