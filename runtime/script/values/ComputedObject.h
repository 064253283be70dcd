#pragma once

#include <jsb/se/ScriptEngine.h>

namespace se {

/// An object that has a property for as long as the script function `lookUp(name)` gives a value other than undefined.
/// It lists none of them.
///
/// Unlike a Proxy, it may stand among the global object's prototypes. A Proxy there lets strict code assign to an
/// undeclared name, which must throw.
Value makeComputedObject(ScriptEngine& engine, const Value& lookUp);

}  // namespace se
