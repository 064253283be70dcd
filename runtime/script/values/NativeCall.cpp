#include "runtime/script/values/NativeCall.h"

#include "runtime/script/values/Bridge.h"
#include "runtime/script/values/Dispatch.h"

namespace se {
namespace {

v8::Local<v8::Value> currentExceptionAsValue(V8Runtime& runtime, const std::string* sebindName) {
  // A message may quote a script's longest string, and nothing may be thrown from here.
  const auto messageOf = [&runtime](const std::exception& error) {
    return toV8(runtime.isolate(), std::string_view(error.what()).substr(0, v8::String::kMaxLength));
  };
  try {
    throw;
  } catch (const ScriptException& error) {
    return toV8(runtime, error.thrown());
  } catch (const sebind::Mismatch& error) {
    if (sebindName == nullptr) return v8::Exception::TypeError(messageOf(error));
    return v8::Exception::TypeError(messageOf(TypeError(sebind::detail::describeLateMismatch(*sebindName, error))));
  } catch (const TypeError& error) {
    return v8::Exception::TypeError(messageOf(error));
  } catch (const RangeError& error) {
    return v8::Exception::RangeError(messageOf(error));
  } catch (const std::bad_alloc&) {
    return v8::Exception::RangeError(toV8(runtime.isolate(), "out of memory"));
  } catch (const std::exception& error) {
    return v8::Exception::Error(messageOf(error));
  } catch (...) {
    return v8::Exception::Error(toV8(runtime.isolate(), "native code threw something that is no std::exception"));
  }
}

}  // namespace

void NativeCall::throwError() const { throw std::runtime_error(*_error); }

void NativeCall::finishWithOther(Value& value, v8::ReturnValue<v8::Value> result) {
  if (value.isUndefined()) return;
  if (value.isBoolean()) return result.Set(value.toBoolean());
  if (value.isString()) return result.Set(moveToV8(_runtime.isolate(), std::move(value).takeString()));
  result.Set(toV8(_runtime, value));
}

void NativeCall::fail(const std::string* sebindName) {
  if (!_runtime.errors.isTerminated())
    _runtime.isolate()->ThrowException(currentExceptionAsValue(_runtime, sebindName));
}

}  // namespace se
