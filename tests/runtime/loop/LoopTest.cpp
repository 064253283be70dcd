#include <jsb/EventLoop.h>

#include <atomic>
#include <thread>

#include "tests/support/Checks.h"

using namespace jsb;

BOOST_AUTO_TEST_CASE(completions_run_on_the_owner_in_request_order) {
  TaskQueue queue;
  std::string order;
  const auto owner = std::this_thread::get_id();
  std::thread::id worker;
  TaskQueue::Ticket slow = queue.reserve([&] { order += 'a'; });
  queue.submit([&] { worker = std::this_thread::get_id(); },
               [&] { order += std::this_thread::get_id() == owner ? 'b' : '!'; });
  queue.post([&] { queue.post([&] { order += 'c'; }); });

  queue.deliver(TaskQueue::Wait::No);
  BOOST_TEST(order.empty());
  const std::jthread finisher([&] { slow.finish(); });
  queue.deliver();
  BOOST_TEST(order == "ab");
  BOOST_TEST((worker != owner));
  queue.deliver();
  BOOST_TEST(order == "abc");
  BOOST_TEST(!queue.hasPending());
}

BOOST_AUTO_TEST_CASE(an_interrupt_ends_a_wait) {
  TaskQueue queue;
  const TaskQueue::Ticket never = queue.reserve([] {});
  const std::jthread interrupter([&] { queue.interrupt(); });
  queue.deliver();
  BOOST_TEST(queue.hasPending());
}

BOOST_AUTO_TEST_CASE(cancelling_finishes_the_work_and_drops_the_completions) {
  TaskQueue queue;
  std::atomic<int> done = 0;
  int delivered = 0;
  for (int i = 0; i < 100; ++i) queue.submit([&] { ++done; }, [&] { ++delivered; });
  const TaskQueue::Ticket ticket = queue.reserve([&] { ++delivered; });
  queue.cancelAll();
  queue.deliver();
  BOOST_TEST(done == 100);
  BOOST_TEST(delivered == 0);
  BOOST_TEST(ticket.isCancelled());
}

BOOST_AUTO_TEST_CASE(timers_wait_for_the_virtual_clock) {
  EventLoop loop;
  std::string order;
  loop.advance();
  loop.schedule(3'600'000, [&] { order += "hour "; });
  loop.schedule(50, [&] { loop.schedule(0, [&] { order += "later "; }); });
  loop.cancel(loop.schedule(1, [&] { order += "cancelled "; }));

  BOOST_TEST(loop.ticksUntil(*loop.nextDue()) == 3U);
  loop.advance(3);
  loop.dispatch();
  BOOST_TEST(order.empty());
  while (const auto due = loop.nextDue()) {
    loop.advance(loop.ticksUntil(*due));
    loop.dispatch();
  }
  BOOST_TEST(order == "later hour ");
  BOOST_TEST(loop.now() == 216'001 * 1000.0 / 60);
}

BOOST_AUTO_TEST_CASE(the_virtual_clock_stands_still_unless_a_script_spins_on_it) {
  EventLoop loop;
  for (int i = 0; i < 1000; ++i) loop.readClock();
  BOOST_TEST(loop.now() == 0);
  while (loop.readClock() < 500) {
  }
  BOOST_TEST(loop.now() == 500);
}
