// An addon for Node, over Node-API's C functions.

#include <node_api.h>

#include <array>

#include "Work.h"

namespace {

struct Call {
  Call(napi_env given, napi_callback_info info) : env(given) {
    napi_get_cb_info(env, info, &count, arguments.data(), &self, nullptr);
  }

  bool number(std::size_t index, double* result) const {
    return napi_get_value_double(env, arguments[index], result) == napi_ok;
  }
  work::Counter* counter() const {
    void* native = nullptr;
    napi_unwrap(env, self, &native);
    return static_cast<work::Counter*>(native);
  }
  napi_value give(double number) const {
    napi_value value = nullptr;
    napi_create_double(env, number, &value);
    return value;
  }
  napi_value refuse() const { return napi_throw_type_error(env, nullptr, "wrong arguments"), nullptr; }

  napi_env env;
  std::array<napi_value, 2> arguments{};
  std::size_t count = arguments.size();
  napi_value self = nullptr;
};

napi_value add(napi_env env, napi_callback_info info) {
  const Call call(env, info);
  double a = 0;
  double b = 0;
  return call.count == 2 && call.number(0, &a) && call.number(1, &b) ? call.give(work::add(a, b)) : call.refuse();
}

napi_value step(napi_env env, napi_callback_info info) {
  const Call call(env, info);
  work::Counter* counter = call.counter();
  double amount = 0;
  bool isUp = false;
  if (counter == nullptr || !call.number(0, &amount)) return call.refuse();
  napi_get_value_bool(env, call.arguments[1], &isUp);
  return call.give(counter->step(amount, isUp));
}

napi_value getTotal(napi_env env, napi_callback_info info) {
  const Call call(env, info);
  const work::Counter* counter = call.counter();
  return counter != nullptr ? call.give(counter->total) : call.refuse();
}

napi_value setTotal(napi_env env, napi_callback_info info) {
  const Call call(env, info);
  work::Counter* counter = call.counter();
  return counter != nullptr && call.number(0, &counter->total) ? nullptr : call.refuse();
}

napi_value greet(napi_env env, napi_callback_info info) {
  const Call call(env, info);
  std::size_t size = 0;
  if (napi_get_value_string_utf8(env, call.arguments[0], nullptr, 0, &size) != napi_ok) return call.refuse();
  std::string name(size, '\0');
  napi_get_value_string_utf8(env, call.arguments[0], name.data(), size + 1, nullptr);
  const std::string greeting = work::greet(name);
  napi_value result = nullptr;
  napi_create_string_utf8(env, greeting.data(), greeting.size(), &result);
  return result;
}

template <class T>
napi_value construct(napi_env env, napi_callback_info info) {
  const Call call(env, info);
  const auto finalize = [](napi_env, void* native, void*) {
    delete static_cast<T*>(static_cast<work::Counter*>(native));
  };
  napi_wrap(env, call.self, static_cast<work::Counter*>(new T), finalize, nullptr, nullptr);
  return call.self;
}

/// napi_make_callback is what Node asks of native code that calls in while no script runs.
template <bool kIsFromOutside>
napi_value timeCallback(napi_env env, napi_callback_info info) {
  const Call call(env, info);
  return call.give(work::timeEach([&](int i) {
    napi_handle_scope scope = nullptr;
    napi_open_handle_scope(env, &scope);
    napi_value argument = call.give(i);
    napi_value result = nullptr;
    if (kIsFromOutside) napi_make_callback(env, nullptr, call.self, call.arguments[0], 1, &argument, &result);
    if (!kIsFromOutside) napi_call_function(env, call.self, call.arguments[0], 1, &argument, &result);
    double number = 0;
    napi_get_value_double(env, result, &number);
    napi_close_handle_scope(env, scope);
    return number;
  }));
}

napi_property_descriptor method(const char* name, napi_callback callback) {
  return {name, nullptr, callback, nullptr, nullptr, nullptr, napi_default, nullptr};
}

/// Node-API has no inheritance, so each class gets the members.
void defineClass(napi_env env, napi_value exports, const char* name, napi_callback constructor) {
  const std::array members{
      method("step", step), method("stepFast", step),
      napi_property_descriptor{"total", nullptr, nullptr, getTotal, setTotal, nullptr, napi_default, nullptr}};
  napi_value made = nullptr;
  napi_define_class(env, name, NAPI_AUTO_LENGTH, constructor, nullptr, members.size(), members.data(), &made);
  napi_set_named_property(env, exports, name, made);
}

}  // namespace

NAPI_MODULE_INIT() {
  const std::array functions{
      method("add", add),
      method("addFast", add),
      method("addWithMacro", add),
      method("greet", greet),
      method("nanoseconds",
             [](napi_env given, napi_callback_info info) { return Call(given, info).give(work::nanoseconds()); }),
      method("timeCallback", timeCallback<false>),
      method("timeCallbackFromOutside", timeCallback<true>)};
  napi_define_properties(env, exports, functions.size(), functions.data());
  defineClass(env, exports, "Counter", construct<work::Counter>);
  defineClass(env, exports, "NamedCounter", construct<work::NamedCounter>);
  return exports;
}
