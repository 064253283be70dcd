#pragma once

#include <jsb/Error.h>

#include <optional>
#include <string_view>

namespace jsb {

/// "file:line:column".
std::string describePlace(const StackFrame& frame);

/// "at name (file:line:column)", as V8 writes it.
std::string describeFrame(const StackFrame& frame);

/// An indented line for each frame.
std::string formatStack(const Stack& stack);

// jsb keeps frames as data. These two are for stacks that a script has turned into text itself, as when it logs one.

/// Nothing unless the line is a frame with a position.
std::optional<StackFrame> parseFrame(std::string_view line);
Stack parseStack(std::string_view text);

}  // namespace jsb
