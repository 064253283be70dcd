#include "runtime/net/Transfers.h"

#include <algorithm>
#include <optional>

#include "runtime/base/ThreadName.h"

namespace jsb {
namespace {

constexpr std::size_t kMaxTransferThreads = 64;

/// The delay of a scripted reply. One that would come after the request's timeout becomes that timeout.
double scriptedDelayMs(const Request& request, Transfers::Work& work) {
  const auto timeoutMs = static_cast<double>(request.timeout.count());
  const double delayMs = request.reply ? request.reply->delayMs : 0;
  const bool isTimedOut = request.reply && request.reply->isTimedOut;
  if (!isTimedOut && (timeoutMs == 0 || delayMs <= timeoutMs)) return delayMs;
  work = [](const Request& late, const std::stop_token&) {
    throw TransferError(TransferError::Kind::Timeout, late.url + ": timed out");
  };
  return isTimedOut ? 0 : timeoutMs;
}

}  // namespace

/// What a worker sees of a transfer.
struct Transfers::Job {
  Request request;
  Work work;
  std::stop_source stop;
  std::optional<TransferError> error;
  TaskQueue::Ticket ticket;

  void run() {
    try {
      if (!stop.stop_requested()) work(request, stop.get_token());
    } catch (const TransferError& failure) {
      error = failure;
    } catch (const std::exception& failure) {
      error.emplace(TransferError::Kind::File, failure.what());
    }
  }
};

/// The script thread's hold on a transfer. When the loop lets go of it, the work is told to stop.
struct Transfers::PendingTransfer {
  PendingTransfer(Done done, const std::stop_token& everything)
      : done(std::move(done)), follower(everything, [this] { job->stop.request_stop(); }) {}
  ~PendingTransfer() { job->stop.request_stop(); }

  /// While true, the owner is alive too, since it abandons everything as it goes.
  bool isWanted() const { return !job->stop.stop_requested(); }

  std::shared_ptr<Job> job = std::make_shared<Job>();
  Done done;
  std::stop_callback<std::function<void()>> follower;
};

std::stop_source Transfers::start(Request request, Work work, Done done) {
  const auto transfer = std::make_shared<PendingTransfer>(std::move(done), _everything.get_token());
  if (!_network.isCutOff()) request.reply = _network.replies().answer(request);
  request.record = _network.record(request);
  request.gate = _network.gateFor(request.client);
  const bool isDeferred = request.reply && request.reply->responder != 0;
  transfer->job->request = std::move(request);
  transfer->job->work = std::move(work);
  isDeferred ? awaitResponder(transfer) : launchAfterDelay(transfer);
  return transfer->job->stop;
}

/// The responder is called on the next tick. Its answer or the request's timeout counts, whichever comes first.
void Transfers::awaitResponder(const std::shared_ptr<PendingTransfer>& transfer) {
  const auto timeoutMs = static_cast<double>(transfer->job->request.timeout.count());
  const auto timer = std::make_shared<EventLoop::TimerId>();
  const auto settle = [this, transfer, timer](ScriptedReply reply) {
    Request& request = transfer->job->request;
    if (!transfer->isWanted() || request.reply->responder == 0) return;
    _loop.cancel(*timer);
    request.reply = std::make_shared<ScriptedReply>(std::move(reply));
    launchAfterDelay(transfer);
  };
  *timer = _loop.schedule(0, [this, transfer, timer, settle, timeoutMs] {
    if (!transfer->isWanted()) return;
    if (timeoutMs > 0) *timer = _loop.schedule(timeoutMs, [settle] { settle({.isTimedOut = true}); });
    const Request& request = transfer->job->request;
    _network.replies().askResponder(request.reply->responder, request, settle);
  });
}

void Transfers::launchAfterDelay(const std::shared_ptr<PendingTransfer>& transfer) {
  const double delayMs = scriptedDelayMs(transfer->job->request, transfer->job->work);
  if (delayMs <= 0) return launch(transfer);
  _loop.schedule(delayMs, [this, transfer] {
    if (transfer->isWanted()) launch(transfer);
  });
}

void Transfers::launch(const std::shared_ptr<PendingTransfer>& transfer) {
  const bool needsThread = _network.mayUseSockets();
  TaskQueue::Ticket ticket = _loop.tasks()->reserve([this, transfer, needsThread] {
    if (!needsThread) transfer->job->run();
    if (transfer->isWanted()) report(*transfer);
  });
  if (!needsThread) return;

  const std::lock_guard lock(_mutex);
  transfer->job->ticket = std::move(ticket);
  _jobs.push_back(transfer->job);
  if (_workers.size() < std::min(++_unfinished, std::clamp<std::size_t>(_maxAtOnce, 1, kMaxTransferThreads))) {
    markAsOwn(_workers.emplace_back([this](const std::stop_token& closing) { serve(closing); }));
  }
  _jobArrived.notify_one();
}

void Transfers::report(PendingTransfer& transfer) {
  if (std::unique_lock lock(_mutex); _unfinished == 0) {
    lock.unlock();
    _workers.clear();
  }
  const auto& error = transfer.job->error;
  using Kind = TransferError::Kind;
  if (error) _network.explainRefusal(*error);
  if (error &&
      (error->kind() == Kind::RefusedHost || error->kind() == Kind::Transport || error->kind() == Kind::Timeout)) {
    _network.noteUnanswered(transfer.job->request.url);
  }
  transfer.done(error ? &*error : nullptr);
}

void Transfers::abandonAll() {
  std::exchange(_everything, {}).request_stop();
  _workers.clear();
}

void Transfers::serve(const std::stop_token& closing) {
  std::unique_lock lock(_mutex);
  while (_jobArrived.wait(lock, closing, [this] { return !_jobs.empty(); })) {
    std::shared_ptr<Job> job = std::move(_jobs.front());
    _jobs.pop_front();
    lock.unlock();
    job->run();
    job->work = nullptr;
    lock.lock();
    --_unfinished;
    job->ticket.finish();
  }
}

}  // namespace jsb
