#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace jsb {

/// The regular expressions of --ignore-error. A pattern remembers that it has matched, in any copy of the filter and in
/// any forked process.
class ErrorFilter {
 public:
  /// Throws jsb::Error for a pattern that does not compile. One that it has already is left out.
  void add(const std::string& pattern);
  std::vector<std::string> patterns() const;

  /// Whether any pattern is found in the message. Safe from any thread.
  bool ignores(std::string_view message) const;
  /// A warning for each pattern that has matched nothing since the last call.
  std::vector<std::string> takeWarnings() const;

 private:
  struct Pattern;

  std::vector<std::shared_ptr<Pattern>> _patterns;
};

}  // namespace jsb
