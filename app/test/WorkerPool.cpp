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
  if (!slot.worker) slot.worker = Worker::start(_setup.serve);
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
    descriptors.push_back({slot.isBusy ? slot.worker->channel().fd() : -1, POLLIN, 0});
    if (slot.isBusy) running.push_back(&slot.file);
  }
  if (running.empty()) return false;
  if (Clock::now() >= _nextProgress) {
    _setup.onProgress(running);
    _nextProgress = Clock::now() + kPollInterval;
  }
  poll(descriptors.data(), descriptors.size(), kPollInterval.count());
  if (pendingInterrupt() != 0) return false;
  for (std::size_t i = 0; i < slots.size(); ++i) {
    if (descriptors[i].revents != 0) read(slots[i]);
    if (slots[i].isBusy && _setup.stopsStuckWorkers) stopIfStuck(slots[i]);
  }
  return true;
}

void WorkerPool::read(Slot& slot) {
  Channel& channel = slot.worker->channel();
  if (!channel.receive())
    return abandon(slot, {concat("The ", slot.step.kind, " crashed: ", slot.worker->stop(), '.')});
  while (slot.isBusy) {
    std::optional<Message> message = channel.next();
    if (!message) break;
    handle(slot, std::move(*message));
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

void WorkerPool::stopIfStuck(Slot& slot) {
  const double limit = slot.step.timeoutSeconds;
  if (limit == 0 || secondsSince(slot.stepStart) < limit + kKillAfterSeconds) return;
  // The runner itself may have been held up, by a slow reader of its output: what has been sent counts first.
  pollfd unread{slot.worker->channel().fd(), POLLIN, 0};
  if (poll(&unread, 1, 0) == 0) abandon(slot, {slot.step.describeTimeout() + ": it is stuck in native code."});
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
