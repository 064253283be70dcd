#include "runtime/script/values/FastCall.h"

#include <map>

#include "runtime/script/values/FunctionRecord.h"

using sebind::detail::FastEntry;
using sebind::detail::Overload;
using sebind::detail::Scalar;
using sebind::detail::ScalarType;

#if JSB_HAS_FAST_CALLS

namespace se {
namespace {

v8::CTypeInfo typeOf(ScalarType type) {
  using Type = v8::CTypeInfo::Type;
  if (type == ScalarType::Nothing) return v8::CTypeInfo(Type::kVoid);
  return v8::CTypeInfo(type == ScalarType::Boolean ? Type::kBool : Type::kFloat64);
}

std::vector<v8::CTypeInfo> parametersOf(const FastEntry& entry) {
  std::vector<v8::CTypeInfo> types{v8::CTypeInfo(v8::CTypeInfo::Type::kV8Value)};
  for (const ScalarType type : entry.parameters) types.push_back(typeOf(type));
  types.emplace_back(v8::CTypeInfo::kCallbackOptionsType);
  return types;
}

struct FastSignature {
  explicit FastSignature(const Overload& overload)
      : parameters(parametersOf(*overload.fast)),
        info(typeOf(overload.result), static_cast<unsigned>(parameters.size()), parameters.data()),
        function(overload.fast->address, &info) {}

  std::vector<v8::CTypeInfo> parameters;
  v8::CFunctionInfo info;
  v8::CFunction function;
};

}  // namespace

const v8::CFunction* describeFastCall(const FunctionRecord& record) {
  if (record.overloads.size() != 1 || record.first.fast == nullptr) return nullptr;
  // V8's compiler threads may read these at any time.
  static auto* const signatures = new std::map<const FastEntry*, FastSignature>;
  static std::mutex mutex;
  const std::lock_guard lock(mutex);
  return &signatures->try_emplace(record.first.fast, record.first).first->second.function;
}

}  // namespace se

Scalar sebind::detail::callFast(void* receiver, const double* numbers, void* options) noexcept {
  auto& call = *static_cast<v8::FastApiCallbackOptions*>(options);
  se::V8Runtime& runtime = *se::V8Runtime::running;
  const se::FunctionRecord* record = runtime.functions.find(se::compat::dataOf(call));
  void* self = nullptr;
  if (record != nullptr && se::findReceiver(record->first, std::bit_cast<v8::Local<v8::Object>>(receiver), &self)) {
    const Overload& overload = record->first;
    try {
      const se::Override noEngine(runtime.fastFunction, record->qualifiedName);
      return overload.callWithNumbers(overload.function.get(), self, numbers);
    } catch (...) {
      runtime.fastFailure = std::current_exception();
    }
  }
  call.fallback = true;
  return {};
}

#else

const v8::CFunction* se::describeFastCall(const FunctionRecord& /*record*/) { return nullptr; }

Scalar sebind::detail::callFast(void* /*receiver*/, const double* /*numbers*/, void* /*options*/) noexcept {
  std::terminate();  // V8 was not told of any fast call.
}

#endif
