#pragma once

#include <jsb/EventLoop.h>

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <stop_token>
#include <thread>
#include <vector>

#include "runtime/net/Network.h"

namespace jsb {

/// Runs one owner's transfers side by side, and reports each on a later tick, in request order.
/// It belongs to the script thread.
///
/// Threads exist only while a transfer that could reach a socket is under way. On an offline network nothing can
/// stall, so the work runs on the script thread when its turn comes.
class Transfers {
 public:
  /// Throws to fail. It must hold no script value, and must end soon once `stop` is requested.
  using Work = std::function<void(const Request& request, const std::stop_token& stop)>;
  /// `error` is null for a success.
  using Done = std::function<void(const TransferError* error)>;

  Transfers(Network& network, EventLoop& loop, std::size_t maxAtOnce)
      : _network(network), _loop(loop), _maxAtOnce(maxAtOnce) {}
  ~Transfers() { abandonAll(); }
  Transfers(const Transfers&) = delete;
  Transfers& operator=(const Transfers&) = delete;

  Network& network() const { return _network; }
  std::size_t maxAtOnce() const { return _maxAtOnce; }
  void setMaxAtOnce(std::size_t count) { _maxAtOnce = count; }

  /// The transfer is abandoned, and `done` never called, if a stop is requested of the result or the loop is cleared.
  /// Work that needs no network passes an empty request.
  std::stop_source start(Request request, Work work, Done done);
  /// Abandons every transfer, and returns when no work is running.
  void abandonAll();

 private:
  struct Job;
  struct PendingTransfer;

  void awaitResponder(const std::shared_ptr<PendingTransfer>& transfer);
  void launchAfterDelay(const std::shared_ptr<PendingTransfer>& transfer);
  void launch(const std::shared_ptr<PendingTransfer>& transfer);
  void report(PendingTransfer& transfer);
  void serve(const std::stop_token& closing);

  Network& _network;
  EventLoop& _loop;
  std::size_t _maxAtOnce;
  std::stop_source _everything;

  std::mutex _mutex;
  std::condition_variable_any _jobArrived;
  std::deque<std::shared_ptr<Job>> _jobs;
  std::size_t _unfinished = 0;
  std::vector<std::jthread> _workers;
};

}  // namespace jsb
