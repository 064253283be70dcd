#pragma once

#include <sys/types.h>

#include <string>
#include <string_view>
#include <vector>

#include "tests/support/Files.h"

namespace jsb::testing {

using Arguments = std::vector<std::string>;

struct Outcome {
  int status = 0;  ///< The exit code, or 128 plus the signal.
  std::string out;
  std::string err;
};

struct ProcessOptions {
  Arguments environment = {};  ///< NAME=VALUE, over the test's own.
  std::string folder = {};     ///< The working folder.
};

/// A child process, with a private code cache unless the options name one. It is killed if it outlives this object.
class Process {
 public:
  explicit Process(const Arguments& command, const ProcessOptions& options = {});
  ~Process();
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;

  /// Waits until the text appears on standard output or standard error, and returns the rest of its line.
  std::string waitForOutput(std::string_view text) const;
  /// Signals the process group, as a terminal does.
  void signal(int number) const;
  Outcome wait();

 private:
  Scratch _scratch;
  pid_t _pid = -1;
};

inline Outcome run(const Arguments& command, const ProcessOptions& options = {}) {
  return Process(command, options).wait();
}

/// The built jsb command, followed by the arguments.
Arguments jsbCommand(Arguments arguments);

inline Outcome runJsb(const Arguments& arguments, const ProcessOptions& options = {}) {
  return run(jsbCommand(arguments), options);
}

/// Runs a package whose main.js is `script`, beside `files`.
Outcome runScript(const std::string& script, const Arguments& options = {}, Tree files = {});

}  // namespace jsb::testing
