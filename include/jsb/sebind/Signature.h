#pragma once

#include <jsb/sebind/Converter.h>

#include <limits>
#include <tuple>

namespace sebind {

/// As a parameter's type: the script object that the call is on. It takes no argument.
struct ThisObject {
  se::Object* object;
  operator se::Object*() const { return object; }
  se::Object* operator->() const { return object; }
};

/// As the last parameter's type: all further arguments.
struct Rest : se::ValueArray {};

namespace detail {

/// Hands out a call's arguments in order, and remembers how far it got for the error message.
struct Cursor {
  se::State& state;
  std::size_t taken = 0;  ///< 0 while `this` is converted.
  bool isConverting = true;

  const se::Value& next() { return taken++ < state.args().size() ? state.args()[taken - 1] : se::Value::Undefined; }
};

struct Overload {
  std::size_t fewest;
  std::size_t most;
  std::function<bool(Cursor&)> call;
};

/// Calls the first overload that takes the arguments. Otherwise it throws a TypeError that names `name`.
se::NativeFunction dispatch(std::string name, std::vector<Overload> overloads);

template <class T>
inline constexpr bool kIsOptional = std::is_same_v<T, Rest>;
template <class T>
inline constexpr bool kIsOptional<std::optional<T>> = true;

/// A reference parameter: the bound instance itself if it is one, else a converted copy.
template <class T>
class Referent {
 public:
  explicit Referent(const se::Value& value) : _native(instanceOf<T>(value)) {
    if (_native != nullptr) return;
    if constexpr (std::is_copy_constructible_v<T>) {
      _copy = std::make_shared<T>(fromValue<T>(value));
      _native = _copy.get();
    } else {
      throwNotInstance(typeid(T), value);
    }
  }
  operator T&() const { return *_native; }

 private:
  T* _native;
  std::shared_ptr<T> _copy;
};

template <class Parameter, class T = std::remove_cvref_t<Parameter>>
auto take(Cursor& cursor) {
  if constexpr (std::is_same_v<T, ThisObject>) {
    return ThisObject{cursor.state.thisObject()};
  } else if constexpr (std::is_same_v<T, Rest>) {
    Rest rest;
    while (cursor.taken < cursor.state.args().size()) rest.push_back(cursor.next());
    return rest;
  } else if constexpr (std::is_same_v<T, std::string_view>) {
    return fromValue<std::string>(cursor.next());
  } else if constexpr (std::is_lvalue_reference_v<Parameter> && !HasConverter<T>) {
    return Referent<T>(cursor.next());
  } else {
    return fromValue<T>(cursor.next());
  }
}

template <class Result, class... Parameters>
struct Signature {
  /// `target(cursor)` gives the function to call, and so may convert `this` first.
  template <class Target>
  static Overload overload(Target target) {
    std::size_t fewest = 0;
    std::size_t most = 0;
    (count<std::remove_cvref_t<Parameters>>(fewest, most), ...);
    return {fewest, most, [target](Cursor& cursor) mutable {
              call(target(cursor), cursor);
              return true;
            }};
  }

 private:
  template <class T>
  static void count(std::size_t& fewest, std::size_t& most) {
    if (std::is_same_v<T, ThisObject>) return;
    most = std::is_same_v<T, Rest> ? std::numeric_limits<std::size_t>::max() : most + 1;
    if (!kIsOptional<T>) fewest = most;
  }

  template <class Function>
  static void call(Function&& function, Cursor& cursor) {
    // Braces convert from left to right.
    std::tuple<decltype(take<Parameters>(cursor))...> arguments{take<Parameters>(cursor)...};
    cursor.isConverting = false;
    using T = std::remove_cvref_t<Result>;
    if constexpr (std::is_void_v<Result>) {
      std::apply(function, std::move(arguments));
    } else if constexpr (std::is_lvalue_reference_v<Result> && !HasConverter<T>) {
      const T& native = std::apply(function, std::move(arguments));
      if constexpr (std::is_copy_constructible_v<T>) {
        if (se::Class::find(typeid(T)) == nullptr) return void(cursor.state.rval() = toValue(native));
      }
      cursor.state.rval() = toValue(&native);
    } else {
      cursor.state.rval() = toValue(std::apply(function, std::move(arguments)));
    }
  }
};

template <class Result, class... Parameters>
Signature<Result, Parameters...> signatureOf(const std::function<Result(Parameters...)>&);

template <class Result, class Self, class... Parameters>
std::pair<Signature<Result, Parameters...>, std::type_identity<Self>> methodOf(
    const std::function<Result(Self, Parameters...)>&);

template <class Result, class Owner, class... Parameters>
Signature<Result, Parameters...> memberOf(Result (Owner::*)(Parameters...));
template <class Result, class Owner, class... Parameters>
Signature<Result, Parameters...> memberOf(Result (Owner::*)(Parameters...) const);

template <class Function>
concept Raw = requires(Function function) {
  {
    std::function { function }
    } -> std::same_as<se::NativeFunction>;
};

Overload raw(se::NativeFunction function);

template <class Function>
Overload freeFunction(Function function) {
  if constexpr (Raw<Function>) {
    return raw(function);
  } else {
    return decltype(signatureOf(std::function{function}))::overload(
        [function](Cursor&) mutable -> Function& { return function; });
  }
}

/// `self(cursor)` gives the reference or pointer that goes ahead of the arguments.
template <class Signature, class Function, class Self>
Overload withSelf(Function function, Self self) {
  return Signature::overload([function, self](Cursor& cursor) mutable {
    return [&function, receiver = self(cursor)](auto&&... arguments) -> decltype(auto) {
      return std::invoke(function, receiver, std::forward<decltype(arguments)>(arguments)...);
    };
  });
}

/// A member function, a function that takes T* or T& first, or a raw one.
template <class T, class Function>
Overload method(Function function) {
  const auto pointer = [](Cursor& cursor) { return &requireInstance<T>(se::Value(cursor.state.thisObject())); };
  if constexpr (std::is_member_function_pointer_v<Function>) {
    return withSelf<decltype(memberOf(function))>(function, pointer);
  } else if constexpr (Raw<Function>) {
    return raw(function);
  } else {
    using Method = decltype(methodOf(std::function{function}));
    if constexpr (std::is_pointer_v<typename Method::second_type::type>) {
      return withSelf<typename Method::first_type>(function, pointer);
    } else {
      return withSelf<typename Method::first_type>(function,
                                                   [pointer](Cursor& cursor) { return std::ref(*pointer(cursor)); });
    }
  }
}

}  // namespace detail
}  // namespace sebind
