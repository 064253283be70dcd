#pragma once

#include "host/Problem.h"

// The texts that reporters share.
namespace jsb::report {

/// "file:line:column", or empty.
std::string placeOf(const Problem& problem);
/// What a test's report says of it: the message, and then the source lines and the stack, as paragraphs.
std::string headOf(const Problem& problem);
std::string whereOf(const Problem& problem);
std::string describe(const Problem& problem);

/// "outer › inner › title".
std::string joinTitles(const std::vector<std::string>& titles);
/// Puts `margin` before each line that is not empty.
std::string indented(std::string_view text, std::string_view margin);
/// "+1.5 KiB", "-3 bytes".
std::string describeGrowth(std::int64_t bytes);
/// To the millisecond.
std::string formatSeconds(double seconds);

}  // namespace jsb::report
