// Native code calling a script's function.

#include <jsb/sebind/Converter.h>

#include <boost/container/small_vector.hpp>

#include "runtime/base/Text.h"
#include "runtime/script/values/Access.h"

namespace se {
namespace {

using Locals = boost::container::small_vector<v8::Local<v8::Value>, 8>;

Locals toLocals(const Access& at, std::span<const Value> values) {
  Locals locals;
  for (const Value& value : values) locals.push_back(at.local(value));
  return locals;
}

[[gnu::flatten]] bool callFunction(Object* function, std::span<const Value> args, Object* thisObject, Value* result,
                                   OnThrow onThrow) {
  const auto call = [&](const Access& at) {
    if (!at.self->IsFunction()) return false;
    Locals arguments = toLocals(at, args);
    const v8::Local<v8::Value> receiver =
        thisObject != nullptr ? at.local(Value(thisObject)) : v8::Undefined(at.runtime.isolate()).As<v8::Value>();
    const int count = static_cast<int>(arguments.size());
    return at.store(at.self.As<v8::Function>()->Call(at.context, receiver, count, arguments.data()), result);
  };
  return operate(function, call, onThrow);
}

}  // namespace

bool Object::isFunction() const { return isOfKind(this, &v8::Value::IsFunction); }

bool Object::call(const ValueArray& args, Object* thisObject, Value* result) {
  return callFunction(this, args, thisObject, result, OnThrow::Report);
}

Value Object::invoke(const ValueArray& args, Object* thisObject) {
  Value result;
  if (!callFunction(this, args, thisObject, &result, OnThrow::Raise)) throw TypeError("the object is not a function");
  return result;
}

Object* Object::createObjectWithConstructor(Object* constructor, const ValueArray& args) {
  Object* made = nullptr;
  if (constructor == nullptr) return made;
  operate(constructor, [&](const Access& at) {
    Locals arguments = toLocals(at, args);
    v8::Local<v8::Value> instance;
    if (!at.self->CallAsConstructor(at.context, static_cast<int>(arguments.size()), arguments.data())
             .ToLocal(&instance))
      return false;
    made = at.runtime.wrappers.wrapNew(instance.As<v8::Object>(), true);
    return true;
  });
  return made;
}

}  // namespace se

namespace sebind::detail {

bool mayCall(const se::Value& function) {
  const se::Wrapper* wrapper = function.isObject() ? &se::Wrapper::of(function.toObject()) : nullptr;
  return wrapper != nullptr && wrapper->isAlive() && wrapper->runtime->checkThread();
}

bool callScript(const se::Value& function, std::span<const se::Value> arguments, se::Object* self, se::Value* result) {
  return se::callFunction(function.toObject(), arguments, self, result, se::OnThrow::Report);
}

void reportWrongResult(const se::Value& function, const Mismatch& mismatch) {
  se::inspect(function.toObject(), [&](const se::Access& at) {
    const v8::Local<v8::Function> script = at.self.As<v8::Function>();
    const jsb::StackFrame frame{se::textOf(at.runtime.isolate(), script->GetDebugName()),
                                se::textOf(at.runtime.isolate(), script->GetScriptOrigin().ResourceName()),
                                script->GetScriptLineNumber() + 1, script->GetScriptColumnNumber() + 1};
    se::ScriptError error = se::errorAt({frame});
    error.message = jsb::concat("TypeError: the result of ", frame.function.empty() ? "a callback" : frame.function,
                                ' ', mismatch.what());
    at.runtime.errors.report(error);
    return true;
  });
}

}  // namespace sebind::detail
