#include "app/test/Transpiler.h"

#include <fcntl.h>
#include <jsb/Error.h>
#include <spawn.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include <boost/algorithm/string.hpp>
#include <filesystem>

#include "app/test/Discovery.h"
#include "runtime/base/Environment.h"
#include "runtime/base/File.h"
#include "runtime/base/Handle.h"
#include "runtime/base/Text.h"
#include "runtime/script/compile/CodeCache.h"

namespace jsb::test {
namespace {

/// Creator compiles a game's own TypeScript with these two settings.
const std::vector<std::string> kEsbuildOptions{
    "--format=cjs",
    "--target=es2022",
    "--supported:dynamic-import=false",
    "--sourcemap=inline",
    "--charset=utf8",
    "--log-level=error",
    "--log-limit=3",
    "--color=false",
    R"(--tsconfig-raw={"compilerOptions":{"experimentalDecorators":true,"useDefineForClassFields":false}})"};

/// The portable build's own, or else the system's.
std::string findEsbuild() {
  std::error_code ignored;
  std::vector<std::string> folders{
      std::filesystem::read_symlink("/proc/self/exe", ignored).parent_path() / "../libexec/jsb", "/usr/bin"};
  std::vector<std::string> onPath;
  boost::split(onPath, environmentValue("PATH"), boost::is_any_of(":"));
  folders.insert(folders.end(), onPath.begin(), onPath.end());
  for (const std::string& folder : folders) {
    if (folder.starts_with('/') && access((folder + "/esbuild").c_str(), X_OK) == 0) return folder + "/esbuild";
  }
  throw Error("TypeScript and `import` need the program esbuild, which is not installed");
}

bool hasModuleSyntax(std::string_view source) {
  for (const std::string_view word : {"import", "export"}) {
    for (std::size_t at = source.find(word); at != source.npos; at = source.find(word, at + 1)) {
      const std::size_t before = at == 0 ? source.npos : source.find_last_not_of(" \t", at - 1);
      const bool startsStatement =
          before == source.npos || std::string_view("\n;}/\xBF").find(source[before]) != source.npos;
      const std::string_view next = source.substr(at + word.size(), 1);
      if ((startsStatement && next.find_first_of(" \t\r\n{*'\"") == 0) || (word == "import" && next == "("))
        return true;
    }
  }
  return false;
}

/// esbuild makes exports that cannot be replaced, and gives each importer a copy. `jest.spyOn` needs one object that
/// can be changed. No line of the user's moves.
void makeExportsReplaceable(std::string& code) {
  boost::replace_first(code, "var __defProp = Object.defineProperty;",
                       "var __defProp = (object, key, property) => Object.defineProperty(object, key, { configurable: "
                       "true, ...property });");
  boost::replace_first(code, "var __toESM = (mod, isNodeMode, target) => (",
                       "var __toESM = (mod, isNodeMode, target) => mod && mod.__esModule ? mod : (");
}

}  // namespace

bool Transpiler::isNeeded(std::string_view path, std::string_view source) {
  return path.ends_with("ts") || hasModuleSyntax(source);
}

const std::string& Transpiler::transpile(const std::string& path, const std::string& source) {
  if (_program.empty()) {
    _program = findEsbuild();
    _programStamp =
        concat("esbuild ", std::filesystem::file_size(_program), ' ', boost::join(kEsbuildOptions, " "), ' ');
  }
  const std::string key = se::digestOf(_programStamp + path + '\0' + source);
  if (_results.contains(key)) return _results[key];
  const se::CodeCache cache(_cacheFolder);
  std::string code = _cacheFolder.empty() ? "" : cache.load(key).value_or("");
  if (code.empty()) {
    code = runEsbuild(path, source);
    if (!_cacheFolder.empty()) cache.store(key, code);
  }
  makeExportsReplaceable(code);
  return _results[key] = std::move(code);
}

std::string Transpiler::runEsbuild(const std::string& path, const std::string& source) const {
  // Files in memory stand in for the three streams, so that neither side can wait for the other.
  std::vector<UniqueFd> streams;
  posix_spawn_file_actions_t actions{};
  posix_spawn_file_actions_init(&actions);
  const Handle<posix_spawn_file_actions_t, posix_spawn_file_actions_destroy> ownedActions(&actions);
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    if (!streams.emplace_back(memfd_create("esbuild", MFD_CLOEXEC))) throwSystemError("start", _program);
    posix_spawn_file_actions_adddup2(&actions, streams.back().get(), stream);
  }
  writeAll(streams[0].get(), source, path);
  lseek(streams[0].get(), 0, SEEK_SET);

  std::vector<std::string> words{_program, "--sourcefile=" + path,
                                 path.ends_with("ts") ? "--loader=ts" : "--loader=js"};
  words.insert(words.end(), kEsbuildOptions.begin(), kEsbuildOptions.end());
  std::vector<char*> arguments(words.size() + 1);
  std::ranges::transform(words, arguments.begin(), [](std::string& word) { return word.data(); });
  pid_t child = 0;
  errno = posix_spawn(&child, _program.c_str(), &actions, nullptr, arguments.data(), environ);
  if (errno != 0) throwSystemError("start", _program);
  int status = 0;
  TEMP_FAILURE_RETRY(waitpid(child, &status, 0));

  const auto contentOf = [&](int stream) { return readFile(concat("/proc/self/fd/", streams[stream].get())); };
  if (status == 0) return contentOf(STDOUT_FILENO);
  std::string message = boost::trim_copy(boost::replace_all_copy(contentOf(STDERR_FILENO), path, displayPath(path)));
  boost::replace_all(message, "✘ [ERROR] ", "SyntaxError: ");
  throw Error(message.empty() ? concat("esbuild failed on ", displayPath(path)) : message);
}

}  // namespace jsb::test
