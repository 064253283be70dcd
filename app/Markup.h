#pragma once

#include <string>
#include <string_view>

// Keeps what came from a test or a game as text, in whatever report it ends up.
namespace jsb {

/// Text that XML 1.0, HTML and YAML all allow. Control characters are spelled out, and bytes that are not UTF-8 become
/// U+FFFD.
std::string portable(std::string_view text);

/// A JSON string, which is also one of YAML and of JavaScript.
std::string quotedText(const std::string& text);

/// For the inside of an HTML element or attribute.
std::string escaped(std::string_view text);

/// A `<pre>` element, or nothing for no text.
std::string preformatted(const std::string& text, std::string_view cssClass = "");

}  // namespace jsb
