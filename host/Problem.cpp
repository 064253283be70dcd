#include "host/Problem.h"

#include <algorithm>

#include "runtime/base/Attempt.h"
#include "runtime/base/Stack.h"

namespace jsb {
namespace {

bool hasStack(const se::Value& value) {
  // Logging never throws, whatever a getter does.
  return valueOr<se::ScriptException>(false,
                                      [&] { return value.isObject() && value.toObject()->get("stack").isString(); });
}

}  // namespace

Problem describeUncaught(const se::ScriptError& error) {
  switch (error.kind) {
    case se::ScriptError::Kind::Rejection:
      return {Problem::Kind::Rejection, "Unhandled promise rejection: " + error.message, error.frames};
    case se::ScriptError::Kind::Unreadable:
      return {Problem::Kind::UnreadableScript, error.message, error.frames};
    case se::ScriptError::Kind::Terminated:
      return {Problem::Kind::Stopped, error.message, error.frames};
    case se::ScriptError::Kind::Exception:
      break;
  }
  return {Problem::Kind::Exception, error.message, error.frames};
}

Problem describeLogged(se::ScriptEngine& engine, const std::string& text, const se::ValueArray& arguments) {
  if (const std::size_t frames = text.find("\n    at "); frames != std::string::npos) {
    // Engines log "message\nstack", and V8's stack starts with the message again.
    std::string message = text.substr(0, frames);
    const std::size_t lastLine = message.rfind('\n');
    if (lastLine != std::string::npos && message.substr(0, lastLine).ends_with(message.substr(lastLine + 1))) {
      message.erase(lastLine);
    }
    return {Problem::Kind::LoggedError, message, parseStack(std::string_view(text).substr(frames))};
  }
  const auto error = std::ranges::find_if(arguments, hasStack);
  return {Problem::Kind::LoggedError, text,
          (error != arguments.end() ? engine.describeError(*error) : engine.describeCaller()).frames};
}

}  // namespace jsb
