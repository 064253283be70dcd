#pragma once

#include <string>

// --keep-install: the writable folder as a test file has left it, for later runs to start from.
namespace jsb::test {

/// Throws a jsb::Error unless nothing would be lost there: the folder is absent or empty, or is a kept install that
/// nobody has changed since.
void checkFreeForInstall(const std::string& folder);

/// Makes `folder` a copy of the install, or else leaves it as it was. Throws jsb::Error.
void keepInstall(const std::string& writablePath, const std::string& folder);

}  // namespace jsb::test
