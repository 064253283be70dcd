#include "runtime/script/values/Texts.h"

#include "runtime/script/values/Access.h"

namespace se {

Value arrayOfTexts(const std::vector<std::string>& texts) {
  return Value::adopt(manufacture([&](V8Runtime& runtime) {
    std::vector<v8::Local<v8::Value>> elements;
    elements.reserve(texts.size());
    for (const std::string& text : texts) elements.emplace_back(toV8(runtime.isolate(), text));
    return v8::Array::New(runtime.isolate(), elements.data(), elements.size());
  }));
}

std::optional<std::vector<std::string>> textsOfArray(const Object* array, std::uint32_t length) {
  std::vector<std::string> texts;
  operate(array, [&](const Access& at) {
    for (v8::Local<v8::Value> element; texts.size() < length;) {
      if (!at.self->Get(at.context, static_cast<std::uint32_t>(texts.size())).ToLocal(&element)) return false;
      if (!element->IsString()) break;
      texts.push_back(textOf(at.runtime.isolate(), element));
    }
    return true;
  });
  return texts.size() == length ? std::optional(std::move(texts)) : std::nullopt;
}

}  // namespace se
