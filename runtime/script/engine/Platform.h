#pragma once

#include <functional>

namespace v8 {
class Platform;
}

namespace se {

/// What V8 is started with. Its threads start as work comes, and can be ended again, which V8's own cannot.
v8::Platform& platform();
/// The part of it that V8's library made. That library's functions take no other.
v8::Platform& foregroundPlatform();

/// For processes that are forked again and again, each of which would optimise the same functions and then end. V8 then
/// compiles sooner to plain machine code, and optimises later. Call it before V8 starts.
void expectShortLives();

/// Lets V8's threads finish their work, and ends them. One may be waiting for the script's thread to collect garbage,
/// so `serve` is called if they take long.
void restV8Threads(const std::function<void()>& serve);
/// Only waits so, and leaves the threads as they are.
void awaitV8Threads(const std::function<void()>& serve);

}  // namespace se
