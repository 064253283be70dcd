#pragma once

#include "app/test/Results.h"

namespace jsb::test {

/// One page that holds its own pictures, and needs no network. The failures come first.
std::string formatHtml(const std::vector<FileResult>& files);

}  // namespace jsb::test
