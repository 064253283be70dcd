#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

struct pcre2_real_code_8;

namespace jsb {

/// The regular expressions of --ignore-error.
class ErrorFilter {
 public:
  /// Throws jsb::Error for a pattern that does not compile.
  explicit ErrorFilter(const std::vector<std::string>& patterns);

  /// Whether any pattern is found in the message. Safe from any thread.
  bool ignores(std::string_view message) const;

 private:
  std::vector<std::shared_ptr<pcre2_real_code_8>> _patterns;
};

}  // namespace jsb
