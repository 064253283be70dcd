#include "app/Problem.h"

namespace jsb {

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
  for (const se::Value& argument : arguments) {
    const bool isError = argument.isObject() && argument.toObject()->get("stack").isString();
    if (isError) return {text, engine.describeError(argument).stack};
  }
  return {text, engine.describeCaller().stack};
}

}  // namespace jsb
