#pragma once

#include <functional>
#include <string_view>

namespace jsb {

enum class LogLevel { Debug, Info, Warning, Error };

using LogSink = std::function<void(LogLevel, std::string_view message)>;

/// Replaces the process-wide sink and returns the earlier one. An empty sink prints to standard error.
/// A sink is called on the logging thread, one message at a time.
LogSink setLogSink(LogSink sink);

/// Safe from any thread.
void log(LogLevel level, std::string_view message);

inline void logWarning(std::string_view message) { log(LogLevel::Warning, message); }
inline void logError(std::string_view message) { log(LogLevel::Error, message); }

/// Holds a sink in place for its own lifetime.
class ScopedLogSink {
 public:
  explicit ScopedLogSink(LogSink sink) : _earlier(setLogSink(std::move(sink))) {}
  ~ScopedLogSink() { setLogSink(std::move(_earlier)); }
  ScopedLogSink(const ScopedLogSink&) = delete;
  ScopedLogSink& operator=(const ScopedLogSink&) = delete;

 private:
  LogSink _earlier;
};

}  // namespace jsb
