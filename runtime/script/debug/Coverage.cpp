#include "runtime/script/debug/Coverage.h"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "runtime/script/engine/V8Runtime.h"
#include "runtime/script/values/Bridge.h"

namespace se {
namespace {

int utf16Length(std::string_view text) {
  int length = 0;
  for (const unsigned char byte : text) length += byte >= 0xF0 ? 2 : static_cast<int>((byte & 0xC0) != 0x80);
  return length;
}

}  // namespace

Coverage::Coverage(ScriptEngine& engine, const std::function<bool(const std::string&)>& isWanted)
    : _engine(engine), _session(Inspector::of(V8Runtime::of(engine)).connect()) {
  _session->ask(R"({"id":1,"method":"Profiler.enable"})");
  const nlohmann::json detail{{"callCount", !isWanted}, {"detailed", !isWanted}};
  _session->ask(nlohmann::json{{"id", 2}, {"method", "Profiler.startPreciseCoverage"}, {"params", detail}}.dump());
  V8Runtime::of(engine).compiler.isObserved = isWanted;
  V8Runtime::of(engine).compiler.observer = [this](int id, const std::string& name, std::string_view text,
                                                   int wrapper) {
    // V8's offsets count the text as it decoded it, with a replacement for each byte that is not UTF-8.
    v8::Isolate* isolate = V8Runtime::of(_engine).isolate();
    const std::string decoded = textOf(isolate, toV8(isolate, text));
    _sources[id] = {name, decoded, wrapper, utf16Length(decoded)};
  };
}

Coverage::~Coverage() {
  V8Runtime::of(_engine).compiler.observer = nullptr;
  V8Runtime::of(_engine).compiler.isObserved = nullptr;
}

std::vector<Coverage::Script> Coverage::take() {
  const auto reply = nlohmann::json::parse(_session->ask(R"({"id":3,"method":"Profiler.takePreciseCoverage"})"));
  std::vector<Script> scripts;
  for (const auto& counted : reply.at("result").at("result")) {
    const auto found = _sources.find(std::stoi(counted.at("scriptId").get<std::string>()));
    if (found == _sources.end()) continue;
    const Source& source = found->second;
    Script& script = scripts.emplace_back(Script{source.name, source.text, {}});
    const auto offset = [&](const nlohmann::json& given) {
      return std::clamp(given.get<int>() - source.wrapper, 0, source.length);
    };
    for (const auto& function : counted.at("functions")) {
      std::vector<Range> ranges;
      for (const auto& range : function.at("ranges")) {
        ranges.push_back({offset(range.at("startOffset")), offset(range.at("endOffset")), range.at("count")});
      }
      script.functions.push_back({function.at("functionName"), std::move(ranges)});
    }
  }
  return scripts;
}

}  // namespace se
