#pragma once

#include <jsb/se/ScriptEngine.h>

namespace se {

/// A deep copy by the web's rules, made in the present VM. Raises ScriptException for a function and the like.
Value structuredClone(ScriptEngine& engine, const Value& value);

/// Takes an ArrayBuffer's bytes away, as a transfer does. Any other value is left alone.
void detachBuffer(ScriptEngine& engine, const Value& buffer);

}  // namespace se
