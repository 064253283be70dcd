#include "app/test/ProjectFiles.h"

#include <unistd.h>

#include <filesystem>

#include "app/OutputFile.h"
#include "runtime/base/File.h"

namespace jsb::test {
namespace {

constexpr std::uint64_t kLargestProjectFile = 64 << 20;

/// With its links followed; "" unless it is a file.
std::string realFileAt(const std::string& path) {
  std::error_code error;
  return std::filesystem::is_regular_file(path, error) ? std::filesystem::canonical(path, error) : "";
}

std::string readProjectFile(const std::string& path) { return readUtf8File(path, kLargestProjectFile); }

/// Empty text removes the file, and its folder if that is left empty.
void writeProjectFile(const std::string& path, const std::string& text) {
  makeFoldersFor(path);
  if (!text.empty()) return writeFileAtomically(path, text);
  std::error_code ignored;
  std::filesystem::remove(path, ignored);
  std::filesystem::remove(std::filesystem::path(path).parent_path(), ignored);
}

se::Value makeProcess() {
  std::map<std::string, std::string> variables;
  for (char** entry = environ; *entry != nullptr; ++entry) {
    const std::string_view text = *entry;
    variables.emplace(text.substr(0, text.find('=')), text.substr(text.find('=') + 1));
  }
  return sebind::object_().value("env", variables);
}

}  // namespace

void ProjectFiles::bindTo(sebind::object_& native) {
  using Text = const std::string&;
  native.function("realFileAt", realFileAt)
      .function("readFile", readProjectFile)
      .function("writeFile", writeProjectFile)
      .function("makeProcess", makeProcess)
      .function("codeOf", &ProjectFiles::codeOf, this)
      .function("compile", [this](Text path, Text code, se::Value require) {
        return compile(path, code, std::move(require), false);
      });
}

std::string ProjectFiles::codeOf(const std::string& path, const std::string& source) {
  if (!Transpiler::isNeeded(path, source)) return source;
  const std::string& code = _transpiler.transpile(path, source);
  _locator.addScript(path, code);
  return code;
}

se::Value ProjectFiles::compile(const std::string& path, const std::string& code, se::Value require, bool isEager) {
  se::Names names = _scope(path);
  if (code.find("process") != std::string::npos) names.emplace_back("process", require.toObject()->get("process"));
  names.emplace_back("require", std::move(require));
  return se::compileFunction(_engine, {code, "exports, module, __filename, __dirname", path, names, isEager});
}

}  // namespace jsb::test
