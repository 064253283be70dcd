#pragma once

#include <jsb/Error.h>
#include <jsb/se/Value.h>

#include <stdexcept>
#include <string>

namespace se {

// An exception that leaves a native function reaches the script: these as their namesakes, any other as an Error.

class TypeError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

class RangeError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// What a script threw, on its way through native code. The calling script catches the same value.
class ScriptException : public std::runtime_error {
 public:
  ScriptException(const std::string& message, Value thrown) : runtime_error(message), _thrown(std::move(thrown)) {}
  const Value& thrown() const { return _thrown; }

 private:
  Value _thrown;
};

/// An error that no script caught.
struct ScriptError {
  enum class Kind {
    Exception,
    Rejection,   ///< Of a promise that had no handler once the microtasks had run.
    Unreadable,  ///< A script that exists but could not be read or decrypted.
    Terminated,  ///< By ScriptEngine::terminate(), or a full heap.
  };

  Kind kind = Kind::Exception;
  std::string message = {};  ///< "TypeError: x is not a function"
  std::string stack = {};    ///< A line for each frame: "    at name (file:line:column)"
  std::string file = {};
  int line = 0;  ///< From 1, as is the column. 0 when unknown.
  int column = 0;
  Value thrown = {};
  jsb::Stack frames = {};  ///< What `stack` says, as data.
};

}  // namespace se
