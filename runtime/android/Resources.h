#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace jsb::android {

/// What an attribute's value may come to. A reference, `@` and an id, gives what that resource holds in each of its
/// configurations, where a file is its path; anything else gives itself. `table` is an APK's resources.arsc or an AAB's
/// resources.pb. A reference that leads nowhere within 8 steps gives nothing, and a resource at most 64 values.
/// Throws a jsb::Error for a damaged table.
std::vector<std::string> resolve(std::string_view table, const std::string& value);

/// A compiled boolean is a number.
inline bool isTrue(std::string_view value) { return value != "0" && value != "false"; }

}  // namespace jsb::android
