#pragma once

namespace se {

/// Such as "10.2.154.26-node.37". It does not start V8.
const char* v8Version();

}  // namespace se
