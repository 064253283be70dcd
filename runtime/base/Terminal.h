#pragma once

#include <jsb/Log.h>

#include <cstdio>
#include <string>
#include <string_view>

namespace jsb {

bool isUnderGithubActions();

/// Spells out the control characters that could drive a terminal, as in `\x1b`. Tabs and line ends stay.
std::string withoutControls(std::string_view text);

/// The same, for standard output or error. Under GitHub Actions it also spells out what would start a workflow command.
std::string printable(std::string_view text);

/// Like printable(), for a name that must also stay on one line.
std::string printableLine(std::string_view text);

/// Whether colour and progress belong on this stream: it is a terminal that is not dumb, and NO_COLOR is not set.
bool isInteractive(std::FILE* stream);

enum class Colour { Bold = 1, Dim = 2, Red = 31, Green = 32, Yellow = 33, Cyan = 36 };

/// The text, coloured if the stream is interactive.
std::string paint(std::FILE* stream, Colour colour, std::string_view text);

/// Writes the text as it is, and a line end. Standard output is flushed ahead of standard error, to keep their order.
void printLine(std::FILE* stream, std::string_view text);

/// Prints "warning: ..." and the like to standard error, made printable.
void printLog(LogLevel level, std::string_view message);

}  // namespace jsb
