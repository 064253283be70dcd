#pragma once

#include <stdexcept>

namespace jsb {

/// A failure whose message is ready for the user: it names the file and the cause.
class Error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace jsb
