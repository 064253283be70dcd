#pragma once

#include <utility>

namespace jsb {

/// Gives a variable a value until the end of the block.
template <class T>
class Override {
 public:
  Override(T& variable, T value) : _variable(variable), _earlier(std::exchange(variable, value)) {}
  ~Override() { _variable = _earlier; }
  Override(const Override&) = delete;
  Override& operator=(const Override&) = delete;

 private:
  T& _variable;
  T _earlier;
};

}  // namespace jsb
