#pragma once

#include <jsb/Log.h>

#include <cstdio>
#include <string>

// GitHub Actions reads commands from a step's output. Elsewhere, nothing here prints anything.
namespace jsb::report {

/// Shows a message on the workflow's page, and at its line in a pull request. `place` is "file:line:column", or empty.
void annotate(std::FILE* stream, LogLevel level, std::string_view place, std::string_view title,
              std::string_view message);

/// While it lives, nothing is taken for a command. It is for text that `printable` may not change, or never sees.
class MutedWorkflowCommands {
 public:
  explicit MutedWorkflowCommands(std::FILE* stream);
  ~MutedWorkflowCommands();
  MutedWorkflowCommands(const MutedWorkflowCommands&) = delete;
  MutedWorkflowCommands& operator=(const MutedWorkflowCommands&) = delete;

 private:
  std::FILE* _stream;
  std::string _token;
};

}  // namespace jsb::report
