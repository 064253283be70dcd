#include "runtime/script/Survivor.h"

#include "runtime/script/Bridge.h"
#include "runtime/script/Vm.h"

namespace se {

struct Survivor::Kept {
  Vm& vm;
  v8::Global<v8::Value> value;
};

Survivor::Survivor(ScriptEngine& engine, const Value& value) {
  Vm& vm = Vm::of(engine);
  const Vm::Scope scope(vm);
  _kept = std::make_unique<Kept>(Kept{vm, {vm.isolate(), toV8(vm, value)}});
}

Survivor::~Survivor() = default;

Value Survivor::get() const {
  const Vm::Scope scope(_kept->vm);
  return fromV8(_kept->vm, _kept->value.Get(_kept->vm.isolate()));
}

}  // namespace se
