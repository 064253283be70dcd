#pragma once

#include <jsb/Log.h>

#include <boost/test/unit_test.hpp>
#include <string>
#include <string_view>

namespace jsb::testing {

/// For `BOOST_TEST(contains(text, part))`: a failure shows the text.
inline boost::test_tools::assertion_result contains(std::string_view text, std::string_view part) {
  boost::test_tools::assertion_result result(text.find(part) != std::string_view::npos);
  result.message() << "\n  looked for: " << part << "\n  in: " << text;
  return result;
}

inline boost::test_tools::assertion_result lacks(std::string_view text, std::string_view part) {
  boost::test_tools::assertion_result result(text.find(part) == std::string_view::npos);
  result.message() << "\n  did not want: " << part << "\n  in: " << text;
  return result;
}

/// The message of what `action` throws, or "".
template <class Action>
std::string errorOf(Action action) {
  try {
    action();
  } catch (const std::exception& error) {
    return error.what();
  }
  return "";
}

/// Collects what is logged during its lifetime, a line for each message.
struct LogCapture {
  std::string text;
  ScopedLogSink sink{[this](LogLevel, std::string_view message) { text.append(message) += '\n'; }};
};

}  // namespace jsb::testing
