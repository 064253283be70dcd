#include "runtime/script/compile/Compiler.h"

#include "runtime/base/Text.h"
#include "runtime/script/compile/TemporaryScripts.h"
#include "runtime/script/engine/V8Runtime.h"
#include "runtime/script/values/Bridge.h"

namespace se {
namespace {

using v8::ScriptCompiler;

/// A shorter script compiles faster than its cache is found and read.
constexpr std::size_t kShortestCachedScript = 1 << 10;
/// A boot has a hundred shorter scripts. Storing them costs as much as it saves in one run, so it waits until an entry
/// has been of use: many caches, as in CI, never see a second run.
constexpr std::size_t kShortestScriptStoredAtOnce = 16 << 10;
/// Past this many, the shared scripts are forgotten, which bounds a long-lived isolate.
constexpr std::size_t kMostSharedScripts = 1024;

/// V8 checks only the length of the source against a cache, and keeps the script's name in it.
std::string cacheKeyOf(const std::string& digest, const std::string& name, ScriptCompiler::CompileOptions options) {
  return digestOf(jsb::concat(digest, ' ', describeV8(), ' ', static_cast<int>(options), ' ', name));
}

}  // namespace

v8::MaybeLocal<v8::Script> Compiler::compile(std::string source, const std::string& name, int wrapper) {
  v8::Local<v8::UnboundScript> script;
  bool usedCache = false;
  if (_runtime.inspector && (!isObserved || isObserved(name))) {
    if (!build(source, name, wrapper, std::nullopt, usedCache).ToLocal(&script)) return {};
    std::string_view text = std::string_view(source).substr(static_cast<std::size_t>(wrapper));
    if (wrapper > 0) text = text.substr(0, text.rfind('\n'));  // The last line closes the wrapper.
    if (observer) observer(script->GetId(), name, text, wrapper);
    return script->BindToCurrentContext();
  }

  std::string digest = digestOf(source);
  const auto shared = _byName.find(name);
  if (shared != _byName.end() && shared->second.key == digest) {
    return shared->second.script.Get(_runtime.isolate())->BindToCurrentContext();
  }
  const bool isTemporary = !temporaryFolder.empty() && name.starts_with(temporaryFolder);
  const bool isCacheable = codeCache && !isTemporary && source.size() >= kShortestCachedScript;
  const bool isShort = source.size() < kShortestScriptStoredAtOnce;
  const std::string key = isCacheable ? cacheKeyOf(digest, name, sourceOptions) : "";
  const std::optional<std::string> cached = isCacheable ? codeCache->load(key) : std::nullopt;
  if (!build(std::move(source), name, wrapper, cached, usedCache).ToLocal(&script)) return {};

  _hasUsedCache |= usedCache;
  if (isCacheable && !usedCache) _unsaved.push_back({key, {_runtime.isolate(), script}, isShort});
  if (_unsaved.size() >= kMostSharedScripts) saveCodeCaches();
  if (_byName.size() >= kMostSharedScripts) _byName.clear();
  _byName[name] = {std::move(digest), {_runtime.isolate(), script}};
  return script->BindToCurrentContext();
}

v8::MaybeLocal<v8::UnboundScript> Compiler::build(std::string source, const std::string& name, int wrapper,
                                                  const std::optional<std::string>& cached, bool& usedCache) {
  v8::Isolate* isolate = _runtime.isolate();
  const v8::Local<v8::String> text = moveToV8(isolate, std::move(source));
  const v8::ScriptOrigin origin = compat::origin(isolate, toV8(isolate, name), -wrapper);
  // The Source deletes the CachedData, which borrows the bytes.
  ScriptCompiler::Source input(
      text, origin,
      cached ? new ScriptCompiler::CachedData(reinterpret_cast<const std::uint8_t*>(cached->data()),
                                              static_cast<int>(cached->size()))
             : nullptr);
  const auto script =
      ScriptCompiler::CompileUnboundScript(isolate, &input, cached ? ScriptCompiler::kConsumeCodeCache : sourceOptions);
  usedCache = cached && !input.GetCachedData()->rejected;
  return script;
}

void setTemporaryScriptFolder(ScriptEngine& engine, const std::string& folder) {
  V8Runtime::of(engine).compiler.temporaryFolder = folder;
}

void Compiler::saveCodeCaches() {
  for (const Compiled& compiled : std::exchange(_unsaved, {})) {
    if (compiled.isShort && !_hasUsedCache) continue;
    const std::unique_ptr<ScriptCompiler::CachedData> data(
        ScriptCompiler::CreateCodeCache(compiled.script.Get(_runtime.isolate())));
    if (!data || !codeCache) continue;
    codeCache->store(compiled.key, {reinterpret_cast<const char*>(data->data), static_cast<std::size_t>(data->length)});
  }
}

}  // namespace se
