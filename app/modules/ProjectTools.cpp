#include "app/modules/ProjectTools.h"

#include <jsb/sebind.h>

#include <filesystem>

#include "app/test/Discovery.h"
#include "bindings/EmbeddedModules.h"
#include "runtime/base/Attempt.h"
#include "runtime/base/Base64.h"
#include "runtime/base/Text.h"
#include "runtime/base/Utf8.h"
#include "runtime/script/compile/CodeCache.h"

namespace jsb::modules {
namespace {

constexpr std::uint64_t kLargestProjectFile = 64 << 20;

/// Native functions end with their VM, so each call brings its own. One that stayed would keep that VM's game.
constexpr const char* kStartOfTools = R"(
  const [loader, host] = [{}, {}];
  const bodyOf = (source) => new Function('exports', 'require', 'module', source);
  bodyOf(loaderSource)(loader);
  loader.fetch = (name) => (name === 'native:project' ? host : bodyOf(host.embeddedScript(name)));
  return (native, name, args) => {
    Object.assign(host, native);
    try {
      return loader.load('project/index.js')[name](...args);
    } finally {
      for (const key in host) host[key] = undefined;
    }
  };)";

bool hasModuleSyntax(std::string_view source) {
  for (const std::string_view word : {"import", "export"}) {
    for (std::size_t at = source.find(word); at != source.npos; at = source.find(word, at + 1)) {
      const std::size_t before = at == 0 ? source.npos : source.find_last_not_of(" \t", at - 1);
      const bool startsStatement =
          before == source.npos || std::string_view("\n;}/\xBF").find(source[before]) != source.npos;
      const std::string_view rest = source.substr(at + word.size(), 2);
      if (startsStatement && rest.find_first_of(" \t\r\n{*'\"") == 0) return true;
      if (word == "import" && (rest.starts_with('(') || rest == " (")) return true;
    }
  }
  return false;
}

/// What tells the code of this jsb from another's.
const std::string& stampOfTools() {
  static const std::string kStamp = [] {
    std::string all(Esbuild::version());
    for (const std::string_view name : splitLines(embeddedScriptNames())) {
      if (name.starts_with("project/")) all += embeddedScript(name);
    }
    return se::digestOf(all);
  }();
  return kStamp;
}

}  // namespace

std::string ProjectTools::resolve(const std::string& name, const std::string& importer) {
  return callOnce("resolve", name, importer);
}

std::string ProjectTools::resolveMock(const std::string& name, const std::string& importer) {
  return callOnce("resolveMock", name, importer);
}

bool ProjectTools::isModule(const std::string& path, std::string_view source) {
  const std::string extension = std::filesystem::path(path).extension();
  return hasModuleSyntax(source) || callOnce("kindOf", extension, path) != "script";
}

const std::string& ProjectTools::transform(const std::string& path, const std::string& source,
                                           BuildProfile::Generation generation) {
  using Generation = BuildProfile::Generation;
  const char* creator = generation == Generation::Creator3 ? "3" : generation == Generation::Creator2 ? "2" : "";
  const std::string& kind = callOnce("kindOf", std::filesystem::path(path).extension(), path);
  const std::string& options = callOnce("compilerOptionsOf", creator, path);
  const std::string key = se::digestOf(concat(stampOfTools(), kind, options, path, '\0', source));
  std::string& code = _answers[key];
  const se::CodeCache cache(_cacheFolder);
  if (code.empty() && !_cacheFolder.empty()) code = cache.load(key).value_or("");
  if (!code.empty()) return code;
  onCold(true);
  const auto failure = failureOf<std::exception>([&] {
    code = call("transform", {se::Value(source), sebind::object_()
                                                     .value("path", path)
                                                     .value("name", test::displayPath(path))
                                                     .value("kind", kind)
                                                     .value("isUtf8", isUtf8(source))
                                                     .value("compilerOptions", options)});
    if (!_cacheFolder.empty()) cache.store(key, code);
  });
  onCold(false);
  if (failure) throw Error(*failure);
  return code;
}

std::string ProjectTools::read(const std::string& path) {
  lookAt(path);
  std::string text = readUtf8File(path, kLargestProjectFile);
  return text.starts_with(kByteOrderMark) ? text.substr(kByteOrderMark.size()) : text;
}

void ProjectTools::lookAt(const std::string& path) {
  if (_lookedAt.insert(path).second) onLookedAt(path);
}

const std::string& ProjectTools::callOnce(const char* function, const std::string& name, const std::string& path) {
  const std::string folder = path.substr(0, path.rfind('/'));
  std::string& answer = _answers[concat(function, '\0', name, '\0', folder)];
  if (answer.empty()) answer = call(function, {se::Value(name), se::Value(folder)});
  return answer;
}

std::string ProjectTools::call(const char* function, const se::ValueArray& arguments) {
  try {
    if (!_tools) {
      const se::Value compile = se::makeBareGlobal(_engine).toObject()->get("Function");
      const se::Value start = compile.toObject()->invoke({se::Value("loaderSource"), se::Value(kStartOfTools)});
      _tools.emplace(_engine, start.toObject()->invoke({se::Value(std::string(embeddedScript("loader.js")))}));
    }
    return _tools->get().toObject()->invoke({makeNative(), se::Value(function), sebind::toValue(arguments)}).toString();
  } catch (const se::ScriptException& exception) {
    if (!exception.thrown().isObject()) throw;
    throw Error(exception.thrown().toObject()->get("message").toStringForce());
  }
}

se::Value ProjectTools::makeNative() {
  using Text = const std::string&;
  const auto realFileAt = [this](Text path) -> std::string {
    lookAt(path);
    std::error_code error;
    return std::filesystem::is_regular_file(path, error) ? std::filesystem::canonical(path, error) : "";
  };
  const auto esbuild = [this](Text source, const std::vector<std::string>& flags) {
    if (!_esbuild || !_esbuild->isOwn()) _esbuild.emplace();
    return _esbuild->transform(source, flags).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
  };
  return sebind::object_("project")
      .function("embeddedScript", [](Text name) { return std::string(embeddedScript(name)); })
      .function("base64", [](Text text) { return encodeBase64(text); })
      .function("realFileAt", realFileAt)
      .function("readText", &ProjectTools::read, this)
      .function("esbuild", esbuild);
}

}  // namespace jsb::modules
