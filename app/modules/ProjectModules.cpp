#include "app/modules/ProjectModules.h"

#include <unistd.h>

#include <filesystem>

#include "runtime/base/Attempt.h"
#include "runtime/base/Utf8.h"

namespace jsb::modules {
namespace {

std::map<std::string, std::string> wholeEnvironment() {
  std::map<std::string, std::string> variables;
  for (char** entry = environ; *entry != nullptr; ++entry) {
    const std::string_view text = *entry;
    variables.emplace(text.substr(0, text.find('=')), text.substr(text.find('=') + 1));
  }
  return variables;
}

bool mentions(std::string_view code, std::string_view word) { return code.find(word) != code.npos; }

}  // namespace

void ProjectModules::bindTo(sebind::object_& native) {
  const auto compileFile = [this](const std::string& path, const se::Value& require) {
    return compile(
        path, _tools.read(path), [&] { return require; }, false);
  };
  native.function("resolve", &ProjectTools::resolve, &_tools)
      .function("resolveMock", &ProjectTools::resolveMock, &_tools)
      .function("readText", &ProjectTools::read, &_tools)
      .function("compile", compileFile)
      .function("environment", wholeEnvironment)
      .function("workingFolder", [] { return std::filesystem::current_path().native(); })
      .value("isDebugBuild", _playthrough.application.game().profile.isDebug);
}

se::Value ProjectModules::runFirst(const std::string& path, const std::string& source, const MakeRequire& makeRequire) {
  const se::Value exports = sebind::makeObject();
  se::Value module = sebind::makeObject({{"exports", exports}});
  const auto getRequire = [&] {
    return makeRequire({se::Value(path), module, se::Value(_tools.isModule(path, source))});
  };
  compile(path, source, getRequire, true)
      .toObject()
      ->invoke({exports, module, se::Value(path), se::Value(path.substr(0, path.rfind('/')))});
  return module;
}

se::Value ProjectModules::compile(const std::string& path, const std::string& source,
                                  const std::function<se::Value()>& getRequire, bool isEager) {
  Application& application = _playthrough.application;
  const auto compileCode = [&](const std::string& code) {
    se::Names names = _scope(path);
    // Most test files name neither, and are spared the loader.
    const se::Value require = mentions(code, "require") || mentions(code, "process") ? getRequire() : se::Value();
    if (require.isObject()) names.emplace_back("require", require);
    if (require.isObject() && mentions(code, "process"))
      names.emplace_back("process", require.toObject()->get("process"));
    return se::compileFunction(application.engine(),
                               {code, "exports, module, __filename, __dirname", path, names, isEager});
  };
  const auto compileTransformed = [&] {
    const std::string& code = _tools.transform(path, source, application.game().profile.generation);
    _playthrough.transformedScripts[path] = code;
    return compileCode(code);
  };
  const bool mayHaveMocks = mentions(source, "jest") && mentions(source, "mock(");
  if (_tools.isModule(path, source) || mayHaveMocks || !isUtf8(source)) return compileTransformed();
  try {
    return compileCode(source);
  } catch (const se::ScriptException&) {
    // As in Node, it may be a module after all, as one with a top-level `await` is. If not, V8 has said what is wrong.
    if (se::Value body = valueOr(se::Value(), compileTransformed); body.isObject()) return body;
    throw;
  }
}

}  // namespace jsb::modules
