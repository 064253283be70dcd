#include "tests/support/Process.h"

#include <fcntl.h>
#include <jsb/Error.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <chrono>
#include <csignal>
#include <thread>
#include <utility>

#include "runtime/base/File.h"
#include "runtime/base/Text.h"

namespace jsb::testing {

Process::Process(const Arguments& command, const ProcessOptions& options) {
  Arguments words{"env",
                  "--default-signal",
                  "-C",
                  options.folder.empty() ? "." : options.folder,
                  "XDG_CACHE_HOME=" + _scratch / "cache",
                  "CI=false"};
  words.insert(words.end(), options.environment.begin(), options.environment.end());
  words.insert(words.end(), command.begin(), command.end());
  std::vector<char*> argv;
  for (std::string& word : words) argv.push_back(word.data());
  argv.push_back(nullptr);

  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
  posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, _scratch.write("out", "").c_str(), O_WRONLY | O_APPEND, 0);
  posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, _scratch.write("err", "").c_str(), O_WRONLY | O_APPEND, 0);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
  errno = posix_spawnp(&_pid, argv[0], &actions, &attributes, argv.data(), environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  if (errno != 0) throwSystemError("start", command.front());
}

Process::~Process() {
  if (_pid < 0) return;
  signal(SIGKILL);
  waitpid(_pid, nullptr, 0);
}

std::string Process::waitForOutput(std::string_view text) const {
  using namespace std::chrono_literals;
  std::string output;
  for (auto waited = 0ms; waited < 60s; waited += 5ms) {
    output = _scratch.read("out") + _scratch.read("err");
    const std::size_t found = output.find(text);
    const std::size_t end = found == std::string::npos ? found : output.find('\n', found + text.size());
    if (end != std::string::npos) return output.substr(found + text.size(), end - found - text.size());
    std::this_thread::sleep_for(5ms);
  }
  throw Error(concat("the process never printed \"", text, "\", only:\n", output));
}

void Process::signal(int number) const {
  if (_pid > 0) kill(-_pid, number);
}

Outcome Process::wait() {
  int status = 0;
  waitpid(std::exchange(_pid, -1), &status, 0);
  return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), _scratch.read("out"), _scratch.read("err")};
}

Arguments jsbCommand(Arguments arguments) {
  arguments.insert(arguments.begin(), buildPath("jsb"));
  return arguments;
}

Outcome runScript(const std::string& script, const Arguments& options, Tree files) {
  const Scratch scratch;
  files["main.js"] = script;
  Arguments arguments{"run", scratch.writeFolder("package", files)};
  arguments.insert(arguments.end(), options.begin(), options.end());
  return runJsb(arguments);
}

}  // namespace jsb::testing
