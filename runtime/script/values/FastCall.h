#pragma once

// V8's fast API calls, in which optimised code calls a sebind::fast function as plain C.

#include "runtime/script/V8.h"

namespace se {

struct FunctionRecord;

/// What V8 needs to know for such a call; it lives for good. Null for any other function, or if V8 cannot make one.
const v8::CFunction* describeFastCall(const FunctionRecord& record);

}  // namespace se
