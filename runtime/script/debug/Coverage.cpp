#include "runtime/script/debug/Coverage.h"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "runtime/script/engine/V8Runtime.h"
#include "runtime/script/values/Access.h"
#include "runtime/script/values/Bridge.h"

namespace se {
namespace {

int utf16Length(std::string_view text) {
  int length = 0;
  for (const unsigned char byte : text) length += byte >= 0xF0 ? 2 : static_cast<int>((byte & 0xC0) != 0x80);
  return length;
}

/// Lines end where JavaScript ends them.
std::vector<int> lineStartsOf(std::string_view text) {
  std::vector<int> starts{0};
  for (int offset = 0; !text.empty(); text.remove_prefix(1)) {
    offset += utf16Length(text.substr(0, 1));
    const bool isLoneReturn = text.starts_with('\r') && !text.starts_with("\r\n");
    if (text.starts_with('\n') || isLoneReturn || text.starts_with("\u2028") || text.starts_with("\u2029"))
      starts.push_back(offset);
  }
  return starts;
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

std::optional<Coverage::Place> Coverage::placeOf(const Value& function) {
  std::optional<Place> place;
  if (!function.isObject() || !function.toObject()->isFunction()) return place;
  inspect(function.toObject(), [&](const Access& at) {
    const v8::Local<v8::Function> code = at.self.As<v8::Function>();
    const auto found = _sources.find(code->ScriptId());
    if (found == _sources.end()) return false;
    Source& source = found->second;
    if (source.lineStarts.empty()) source.lineStarts = lineStartsOf(source.text);
    const auto line = static_cast<std::size_t>(code->GetScriptLineNumber());
    if (line < source.lineStarts.size()) place = {source.name, source.lineStarts[line] + code->GetScriptColumnNumber()};
    return true;
  });
  return place;
}

}  // namespace se
