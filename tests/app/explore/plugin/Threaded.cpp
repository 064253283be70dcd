// An SDK with an idle thread of its own, which a fork would lose.

#include <jsb/Plugin.h>

#include <future>
#include <thread>

namespace {

bool startThread(se::Object* /*global*/) {
  std::thread([] { std::promise<void>().get_future().wait(); }).detach();
  return true;
}

}  // namespace

JSB_PLUGIN(startThread)
