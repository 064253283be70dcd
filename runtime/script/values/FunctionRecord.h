#pragma once

#include "runtime/script/engine/V8Runtime.h"
#include "runtime/script/values/Dispatch.h"

namespace se {

/// The native side of one script function.
struct FunctionRecord {
  FunctionRecord(FunctionTable& listedIn, std::string_view givenName, NativeFunction given)
      : table(listedIn), key(table.add(*this)), name(givenName), function(std::move(given)) {
    if (const auto* dispatch = function.target<sebind::detail::Dispatch>()) {
      overloads = dispatch->overloads;
      qualifiedName = &dispatch->name;
      first = overloads.front();
    }
  }
  ~FunctionRecord() { table.remove(key); }
  FunctionRecord(const FunctionRecord&) = delete;
  FunctionRecord& operator=(const FunctionRecord&) = delete;

  FunctionTable& table;
  FunctionTable::Key key;
  std::string name;
  NativeFunction function;
  /// These are for a function that sebind made. The first overload is copied here, since most have no other.
  sebind::detail::Overload first{};
  std::span<const sebind::detail::Overload> overloads;
  const std::string* qualifiedName = nullptr;
};

/// Finds the native object that a method is called on, without making a handle. False if that takes the general path.
inline bool findReceiver(const sebind::detail::Overload& overload, v8::Local<v8::Object> object, void** self) {
  if (overload.receiver == nullptr) return true;
  const Wrapper* wrapper = Wrapper::inFieldOf(object);
  if (wrapper == nullptr || wrapper->cls == nullptr) return false;
  *self = wrapper->cls->cast(wrapper->native, *overload.receiver);
  return *self != nullptr;
}

}  // namespace se
