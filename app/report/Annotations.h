#pragma once

#include <jsb/Log.h>

#include <cstdio>
#include <string>
#include <vector>

// GitHub Actions reads commands from a step's output. Elsewhere, nothing here prints anything.
namespace jsb::report {

struct Annotation {
  /// "file:line:column", or empty.
  std::string place;
  std::string title;
  std::string message;
};

/// Shows them on the workflow's page, and at their lines in a pull request. GitHub takes ten of a level from a step, so
/// the tenth lists all that are left.
void annotate(std::FILE* stream, LogLevel level, std::vector<Annotation> annotations);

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
