// A plug-in that behaves, and misbehaves, as SDKs do.

#include <jsb/Plugin.h>

#include <condition_variable>
#include <csignal>
#include <queue>

#include "cocos2d.h"

namespace {

using Answer = std::function<void(std::string)>;

void answerSlowly(const Answer& answer, const char* text) {
  std::this_thread::sleep_for(std::chrono::milliseconds(100));
  cocos2d::Application::getInstance()->getScheduler()->performFunctionInCocosThread([answer, text] { answer(text); });
}

/// A thread that stays, and waits for requests.
class Worker {
 public:
  Worker() {
    std::thread([this] {
      for (;;) answerSlowly(next(), "from the worker");
    }).detach();
  }

  void request(Answer answer) {
    const std::lock_guard lock(_mutex);
    _requests.push(std::move(answer));
    _arrived.notify_one();
  }

 private:
  Answer next() {
    std::unique_lock lock(_mutex);
    _arrived.wait(lock, [this] { return !_requests.empty(); });
    Answer answer = std::move(_requests.front());
    _requests.pop();
    return answer;
  }

  std::mutex _mutex;
  std::condition_variable _arrived;
  std::queue<Answer> _requests;
};

bool registerSdk(se::Object* global) {
  sebind::object_ sdk("sdk");
  sdk.function("askThread", [](const Answer& answer) { std::thread(answerSlowly, answer, "from a thread").detach(); })
      .function("askWorker",
                [](Answer answer) {
                  static auto* const worker = new Worker;
                  worker->request(std::move(answer));
                })
      .function("beat",
                [] {
                  std::thread([] {
                    for (;;) std::this_thread::sleep_for(std::chrono::seconds(1));
                  }).detach();
                })
      .function("callFromThread", [](const Answer& answer) { std::thread(answer, "too soon").join(); })
      .function("replaceFiles", [] { cocos2d::FileUtils::setDelegate(new cocos2d::FileUtils); })
      .function("save", [](const std::string& text) { localStorageSetItem("sdk", text); })
      .function("abort", [] { std::abort(); })
      .function("crash", [] { std::raise(SIGSEGV); })
      .function("throwOnThread", [] {
        std::thread([] { throw std::logic_error("no licence"); }).join();
      });  // NOLINT(bugprone-exception-escape)
  global->setProperty("sdk", sdk);
  return std::getenv("REFUSE_TO_REGISTER") == nullptr;
}

}  // namespace

JSB_PLUGIN(registerSdk)
