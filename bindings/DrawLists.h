#pragma once

#include <jsb/se/Value.h>

#include "runtime/draw/DrawList.h"

namespace jsb {

/// Copies a list of the shape in js/draw/list.d.ts, so that it outlives its VM. Throws se::TypeError.
draw::DrawList toDrawList(const se::Value& list);

}  // namespace jsb
