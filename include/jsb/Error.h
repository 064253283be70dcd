#pragma once

#include <stdexcept>
#include <string>
#include <vector>

namespace jsb {

/// A failure whose message is ready for the user: it names the file and the cause.
class Error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// One call on a script's stack. Lines and columns count from one.
struct StackFrame {
  std::string function = {};  ///< Empty for top-level code, and for a function with no name.
  std::string file = {};
  int line = 0;
  int column = 0;
  /// Whether the function is waiting at an `await`, and so is a caller only in the logical sense.
  bool isAwaiting = false;
};

/// The innermost call comes first.
using Stack = std::vector<StackFrame>;

}  // namespace jsb
