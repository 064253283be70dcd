#include "app/Problem.h"

#include <algorithm>

namespace jsb {
namespace {

bool hasStack(const se::Value& value) {
  try {
    return value.isObject() && value.toObject()->get("stack").isString();
  } catch (const se::ScriptException&) {
    return false;  // Logging never throws, whatever a getter does.
  }
}

}  // namespace

Problem describeLogged(se::ScriptEngine& engine, const std::string& text, const se::ValueArray& arguments) {
  if (const std::size_t frames = text.find("\n    at "); frames != std::string::npos) {
    // Engines log "message\nstack", and V8's stack starts with the message again.
    std::string message = text.substr(0, frames);
    const std::size_t lastLine = message.rfind('\n');
    if (lastLine != std::string::npos && message.substr(0, lastLine).ends_with(message.substr(lastLine + 1))) {
      message.erase(lastLine);
    }
    return {message, text.substr(frames + 1)};
  }
  const auto error = std::ranges::find_if(arguments, hasStack);
  return {text, error != arguments.end() ? engine.describeError(*error).stack : engine.describeCaller().stack};
}

}  // namespace jsb
