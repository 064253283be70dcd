#include "runtime/script/engine/Console.h"

#include <array>
#include <cmath>
#include <map>

#include "runtime/base/Attempt.h"
#include "runtime/base/Text.h"

namespace se {
namespace {

using jsb::LogLevel;

struct ConsoleMethod {
  const char* name;
  LogLevel level;
  const char* tag;
};

constexpr std::array<ConsoleMethod, 5> kConsoleMethods{{
    {"log", LogLevel::Info, ""},
    {"debug", LogLevel::Debug, "[DEBUG]: "},
    {"info", LogLevel::Debug, "[INFO]: "},
    {"warn", LogLevel::Warning, "[WARN]: "},
    {"error", LogLevel::Error, "[ERROR]: "},
}};

/// Logging never throws, even for an object with no usable toString.
std::string consoleText(const Value& value) {
  return jsb::valueOr<ScriptException>(std::string("[object Object]"), [&] { return value.toStringForce(); });
}

void printToConsole(const ScriptEngine::ConsoleCallback& output, const ConsoleMethod& method,
                    const ValueArray& arguments) {
  const std::string line = formatConsoleLine(arguments);
  if (output) return output(method.level, line, arguments);
  jsb::log(LogLevel::Info, jsb::concat("JS: ", method.tag, line));
}

/// V8's own method feeds the debugger's console, so it is still called when there is one.
void replaceMethod(ScriptEngine& engine, Object* console, const char* name,
                   std::function<void(const ValueArray&)> body) {
  const Value original = engine.isDebuggerEnabled() ? console->get(name) : Value();
  console->defineFunction(name, [original, body = std::move(body)](State& state) {
    if (original.isFunction()) original.toObject()->call(state.args(), nullptr);
    body(state.args());
    return true;
  });
}

void installTimers(ScriptEngine& engine, Object* console, const ScriptEngine::ConsoleCallback& output) {
  const auto starts = std::make_shared<std::map<std::string, double>>();
  const auto labelOf = [](const ValueArray& arguments) {
    return arguments.empty() ? "default" : consoleText(arguments[0]);
  };
  // The scripts' own clock, so that what a run prints repeats.
  const auto now = [&engine] {
    const Value clock = engine.getGlobalObject()->get("performance");
    const Value read = clock.isObject() ? clock.toObject()->get("now") : Value();
    if (read.isFunction()) return read.toObject()->invoke({}, clock.toObject()).toNumber();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - engine.getStartTime()).count();
  };
  replaceMethod(engine, console, "time", [=](const ValueArray& arguments) { (*starts)[labelOf(arguments)] = now(); });
  replaceMethod(engine, console, "timeEnd", [=, &output](const ValueArray& arguments) {
    const auto start = starts->extract(labelOf(arguments));
    if (start.empty()) return;
    const double elapsed = std::round((now() - start.mapped()) * 1000) / 1000;
    printToConsole(output, kConsoleMethods.front(), {Value(jsb::concat(start.key(), ": ", elapsed, "ms"))});
  });
}

}  // namespace

std::string formatConsoleLine(const ValueArray& arguments) {
  if (arguments.empty()) return "";
  const std::string format = consoleText(arguments[0]);
  const bool substitutes = arguments[0].isString();
  std::string line;
  std::size_t next = 1;
  for (std::size_t i = 0; i < format.size(); ++i) {
    const bool isPlaceholder = substitutes && format[i] == '%' && next < arguments.size() && i + 1 < format.size() &&
                               std::string_view("sdifoO").find(format[i + 1]) != std::string_view::npos;
    if (isPlaceholder) {
      line += consoleText(arguments[next++]);
      ++i;
    } else {
      line += format[i];
    }
  }
  for (; next < arguments.size(); ++next) line += ' ' + consoleText(arguments[next]);
  return line;
}

void installConsole(ScriptEngine& engine, const ScriptEngine::ConsoleCallback& output) {
  const Value holder = engine.getGlobalObject()->get("console");
  Object* console = holder.toObject();
  for (const ConsoleMethod& method : kConsoleMethods) {
    replaceMethod(engine, console, method.name, [&](const ValueArray& args) { printToConsole(output, method, args); });
  }
  replaceMethod(engine, console, "assert", [&output](const ValueArray& arguments) {
    if (!arguments.empty() && arguments[0].isTruthy()) return;
    const std::string detail =
        arguments.size() > 1 ? ": " + formatConsoleLine({arguments.begin() + 1, arguments.end()}) : "";
    printToConsole(output, kConsoleMethods.back(), {Value("Assertion failed" + detail)});
  });
  installTimers(engine, console, output);
  engine.getGlobalObject()->setProperty("log", console->get("log"));
}

}  // namespace se
