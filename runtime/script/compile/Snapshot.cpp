#include <dlfcn.h>
#include <sys/stat.h>

#include <algorithm>

#include "runtime/base/Text.h"
#include "runtime/script/compile/SnapshotBlob.h"
#include "runtime/script/engine/V8Runtime.h"
#include "runtime/script/values/Bridge.h"

namespace se {
namespace {

/// The place of the recipe's context in the snapshot, and of its result in that context.
constexpr std::size_t kOnlyIndex = 0;

/// A snapshot fits one build of V8, and a distribution may patch V8 without changing its version.
std::string describeV8Library() {
  Dl_info library{};
  struct stat status {};
  if (::dladdr(v8::V8::GetVersion(), &library) != 0) ::stat(library.dli_fname, &status);
  return jsb::concat(describeV8(), ' ', status.st_size, ' ', status.st_mtime);
}

std::string snapshotKeyOf(const SnapshotRecipe& recipe) {
  std::string text = describeV8Library();
  const auto add = [&text](const SnapshotRecipe::Function& function) {
    text += jsb::concat('\n', function.fileName, ' ', digestOf(function.body));
    for (const std::string_view parameter : function.parameters) text += jsb::concat(' ', parameter);
  };
  add(recipe.first);
  std::ranges::for_each(recipe.others, add);
  return digestOf(text);
}

/// Eagerly, so that the snapshot spares each process the compiling too.
v8::Local<v8::Function> compileForSnapshot(v8::Isolate* isolate, const SnapshotRecipe::Function& function) {
  std::vector<v8::Local<v8::String>> parameters;
  for (const std::string_view parameter : function.parameters) parameters.push_back(toV8(isolate, parameter));
  v8::ScriptCompiler::Source source(toV8(isolate, function.body),
                                    compat::origin(isolate, toV8(isolate, function.fileName), 0));
  return v8::ScriptCompiler::CompileFunction(isolate->GetCurrentContext(), &source, parameters.size(),
                                             parameters.data(), 0, nullptr, v8::ScriptCompiler::kEagerCompile)
      .ToLocalChecked();
}

v8::Local<v8::Value> followRecipe(v8::Isolate* isolate, const SnapshotRecipe& recipe) {
  const v8::Local<v8::Context> context = isolate->GetCurrentContext();
  const v8::Local<v8::Object> others = v8::Object::New(isolate);
  for (const SnapshotRecipe::Function& function : recipe.others) {
    others->Set(context, toV8(isolate, function.fileName), compileForSnapshot(isolate, function)).Check();
  }
  v8::Local<v8::Value> argument = others;
  return compileForSnapshot(isolate, recipe.first)
      ->Call(context, v8::Undefined(isolate), 1, &argument)
      .ToLocalChecked();
}

std::string makeSnapshot(const SnapshotRecipe& recipe) {
  startV8();
  v8::SnapshotCreator creator;
  v8::Isolate* isolate = creator.GetIsolate();
  {
    const v8::HandleScope handles(isolate);
    creator.SetDefaultContext(v8::Context::New(isolate));
    const v8::Local<v8::Context> context = v8::Context::New(isolate);
    const v8::Context::Scope entered(context);
    creator.AddData(context, followRecipe(isolate, recipe));
    creator.AddContext(context);
  }
  const v8::StartupData made = creator.CreateBlob(v8::SnapshotCreator::FunctionCodeHandling::kKeep);
  std::string bytes(made.data, static_cast<std::size_t>(made.raw_size));
  delete[] made.data;
  return bytes;
}

}  // namespace

SnapshotBlob::SnapshotBlob(const SnapshotRecipe& recipe, const CodeCache& cache) {
  const std::string key = snapshotKeyOf(recipe);
  _bytes = cache.load(key).value_or("");
  if (_bytes.empty()) cache.store(key, _bytes = makeSnapshot(recipe));
  _data = {_bytes.data(), static_cast<int>(_bytes.size())};
}

v8::Local<v8::Context> SnapshotBlob::newContext(v8::Isolate* isolate) {
  return v8::Context::FromSnapshot(isolate, kOnlyIndex).ToLocalChecked();
}

v8::Local<v8::Value> SnapshotBlob::takeResult(v8::Local<v8::Context> context) {
  return context->GetDataFromSnapshotOnce<v8::Value>(kOnlyIndex).ToLocalChecked();
}

void startFromSnapshot(ScriptEngine& engine, SnapshotRecipe recipe) {
  V8Runtime::of(engine).snapshotRecipe = std::move(recipe);
}

Value snapshotResult(ScriptEngine& engine) { return V8Runtime::of(engine).snapshotResult; }

}  // namespace se
