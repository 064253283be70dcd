#pragma once

#include <jsb/sebind/Converter.h>
#include <jsb/sebind/Overload.h>

#include <array>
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

/// Bind `sebind::fast(function)` in place of `function`, and optimised scripts call it as directly as C would.
/// Its parameters and its result are numbers or booleans. It may throw, but it must not use the script engine: V8
/// cannot run a script or collect garbage in such a call, so that gives an error.
template <class Function>
struct fast {
  explicit fast(Function given) : function(std::move(given)) {}
  Function function;
};

namespace detail {
#if JSB_COCOS == 3
// Under another name, the linker cannot mix these templates with the library's own instances of them.
inline namespace creator3 {
#endif

/// How a whole argument or result converts. Creator 3's headers specialise it for some types.
template <class T>
struct Dialect : Converter<T> {
  static constexpr bool kIsPlain = true;
};

template <class T>
inline constexpr bool kIsOptional = std::is_same_v<T, Rest>;
template <class T>
inline constexpr bool kIsOptional<std::optional<T>> = true;

template <class T>
concept BoundReference = std::is_lvalue_reference_v<T> && !HasConverter<std::remove_cvref_t<T>>;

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

/// A `const char*` parameter.
struct CString {
  std::string text;
  operator const char*() const { return text.c_str(); }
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
  } else if constexpr (std::is_same_v<T, const char*>) {
    return CString{fromValue<std::string>(cursor.next())};
  } else if constexpr (BoundReference<Parameter>) {
    return Referent<T>(cursor.next());
  } else {
    return T(Dialect<T>::from(cursor.next()));
  }
}

/// A converted argument, as its parameter wants it.
template <class Parameter, class Taken>
decltype(auto) pass(Taken& taken) {
  return static_cast<std::conditional_t<std::is_lvalue_reference_v<Parameter>, Taken&, Taken&&>>(taken);
}

template <class T>
concept Numeric = std::is_scalar_v<T> && requires(double number) {
  Converter<T>::fromNumber(number);
};

template <class T>
concept Textual = std::is_same_v<T, std::string> || std::is_same_v<T, std::string_view>;

template <class T>
constexpr ScalarType scalarTypeOf() {
  if constexpr (std::is_enum_v<T>)
    return std::is_signed_v<std::underlying_type_t<T>> ? ScalarType::Signed : ScalarType::Unsigned;
  if (std::is_void_v<T>) return ScalarType::Nothing;
  if (std::is_same_v<T, bool>) return ScalarType::Boolean;
  if (std::is_floating_point_v<T>) return ScalarType::Real;
  return std::is_signed_v<T> ? ScalarType::Signed : ScalarType::Unsigned;
}

/// A function that is called as `function(self, arguments...)`, where `self` is a `Receiver*`.
template <class Result, class... Parameters>
struct Signature {
  /// With a Receiver of void, `self` is null.
  template <class Receiver, bool kIsFast, class Function>
  static Overload overload(Function function) {
    Overload made{0, 0, std::make_shared<Function>(std::move(function)), call<Receiver, Function>, mayAccept};
    (count<std::remove_cvref_t<Parameters>>(made), ...);
    if constexpr (!std::is_void_v<Receiver>) made.receiver = &typeid(Receiver);
    if constexpr (kIsNumeric) {
      made.callWithNumbers = callWithNumbers<Receiver, Function>;
      made.result = scalarTypeOf<Returned>();
    }
    if constexpr (kTakesText) {
      made.callWithText = callWithText<Receiver, Function>;
      made.result = kGivesText ? ScalarType::Text : scalarTypeOf<Returned>();
    }
    if constexpr (kIsFast) made.fast = fastEntry();
    return made;
  }

 private:
  using Returned = std::remove_cvref_t<Result>;
  using Indices = std::index_sequence_for<Parameters...>;
  template <class T>
  using FastType = std::conditional_t<std::is_void_v<T> || std::is_same_v<T, bool>, T, double>;

  static constexpr bool kGivesScalar = std::is_void_v<Result> || Numeric<Returned>;
  static constexpr bool kGivesText = std::is_same_v<Returned, std::string>;
  static constexpr bool kIsNumeric = kGivesScalar && (Numeric<std::remove_cvref_t<Parameters>> && ...) &&
                                     sizeof...(Parameters) <= Overload::kMostNumbers;
  static constexpr bool kTakesText =
      (kGivesScalar || kGivesText) && sizeof...(Parameters) == 1 && (Textual<std::remove_cvref_t<Parameters>> && ...);
  static constexpr bool kReturnsReference = BoundReference<Result>;
  static constexpr bool kMayBorrow = kReturnsReference || std::is_pointer_v<Returned>;

  template <class T>
  static void count(Overload& overload) {
    if (std::is_same_v<T, ThisObject>) return;
    overload.most = std::is_same_v<T, Rest> ? std::numeric_limits<std::size_t>::max() : overload.most + 1;
    if (!kIsOptional<T>) overload.fewest = overload.most;
  }

  template <class T>
  static bool mayTake(Cursor& cursor) {
    if constexpr (std::is_same_v<T, ThisObject> || std::is_same_v<T, Rest>) {
      return true;
    } else {
      const se::Value& value = cursor.next();
      if constexpr (requires { Dialect<T>::accepts(value); }) return Dialect<T>::accepts(value);
      return true;
    }
  }

  static bool mayAccept([[maybe_unused]] Cursor& cursor) {
    return (mayTake<std::remove_cvref_t<Parameters>>(cursor) && ...);
  }

  template <class Function, class Receiver, class Arguments, std::size_t... kIndex>
  static Result apply(void* function, Receiver* self, [[maybe_unused]] Arguments& arguments,
                      std::index_sequence<kIndex...>) {
    return (*static_cast<Function*>(function))(self, pass<Parameters>(std::get<kIndex>(arguments))...);
  }

  template <class Invoke>
  static se::Value resultOf(const Invoke& invoke) {
    if constexpr (std::is_void_v<Result>) {
      return invoke(), se::Value();
    } else if constexpr (kReturnsReference) {
      const Returned& native = invoke();
      if constexpr (std::is_copy_constructible_v<Returned>) {
        if (se::Class::find(typeid(Returned)) == nullptr) return toValue(native);
      }
      return toValue(&native);
    } else {
      return Dialect<std::decay_t<Result>>::to(invoke());
    }
  }

  template <class Receiver, class Function>
  static bool call(void* function, Cursor& cursor) {
    Receiver* self = nullptr;
    if constexpr (!std::is_void_v<Receiver>) self = &requireInstance<Receiver>(cursor.state.thisObject());
    // Braces convert from left to right.
    std::tuple<decltype(take<Parameters>(cursor))...> arguments{take<Parameters>(cursor)...};
    cursor.isConverting = false;
    cursor.state.rval() = resultOf([&]() -> Result { return apply<Function>(function, self, arguments, Indices()); });
    if constexpr (kMayBorrow) keepOwnersOfResult(cursor.state);
    return true;
  }

  template <std::size_t... kIndex>
  static auto fromNumbers([[maybe_unused]] const double* numbers, std::index_sequence<kIndex...>) {
    return std::tuple{Converter<std::remove_cvref_t<Parameters>>::fromNumber(numbers[kIndex])...};
  }

  template <class Receiver, class Function>
  static Scalar callWithNumbers(void* function, void* self, const double* numbers) {
    auto arguments = fromNumbers(numbers, Indices());
    return applyForScalar<Receiver, Function>(function, self, arguments);
  }

  template <class Receiver, class Function>
  static TextOrScalar callWithText(void* function, void* self, std::string& text) {
    auto arguments = std::tie(text);
    if constexpr (kGivesText) {
      return {.text = apply<Function>(function, static_cast<Receiver*>(self), arguments, Indices())};
    } else {
      return {.scalar = applyForScalar<Receiver, Function>(function, self, arguments)};
    }
  }

  template <class Receiver, class Function, class Arguments>
  static Scalar applyForScalar(void* function, void* self, Arguments& arguments) {
    const auto invoke = [&]() -> Result {
      return apply<Function>(function, static_cast<Receiver*>(self), arguments, Indices());
    };
    if constexpr (std::is_void_v<Result>) {
      return invoke(), Scalar();
    } else if constexpr (std::is_floating_point_v<Returned>) {
      return {.real = static_cast<double>(invoke())};
    } else {
      return {.bits = static_cast<std::uint64_t>(invoke())};
    }
  }

  static FastType<Returned> enterFast(void* receiver, FastType<std::remove_cvref_t<Parameters>>... arguments,
                                      void* options) {
    const std::array<double, sizeof...(Parameters)> numbers{static_cast<double>(arguments)...};
    [[maybe_unused]] const Scalar result = callFast(receiver, numbers.data(), options);
    if constexpr (std::is_floating_point_v<Returned>) {
      return result.real;
    } else if constexpr (!std::is_void_v<Result>) {
      static_assert(sizeof(Returned) <= sizeof(int), "sebind::fast: the result cannot be a 64-bit integer");
      return static_cast<FastType<Returned>>(static_cast<std::int64_t>(result.bits));
    }
  }

  static const FastEntry* fastEntry() {
    static_assert(kIsNumeric, "sebind::fast: the parameters and the result must be numbers or booleans");
    static constexpr std::array<ScalarType, sizeof...(Parameters)> kTypes{
        scalarTypeOf<std::remove_cvref_t<Parameters>>()...};
    static const FastEntry entry{reinterpret_cast<const void*>(&enterFast), kTypes};
    return &entry;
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

/// `receiverOf(self)` gives what goes ahead of the arguments.
template <class Signature, class Receiver, bool kIsFast, class Function, class ReceiverOf>
Overload withReceiver(Function function, ReceiverOf receiverOf) {
  return Signature::template overload<Receiver, kIsFast>(
      [function, receiverOf](Receiver* self, auto&&... arguments) mutable -> decltype(auto) {
        return std::invoke(function, receiverOf(self), std::forward<decltype(arguments)>(arguments)...);
      });
}

template <bool kIsFast = false, class Function>
Overload freeFunction(Function function) {
  if constexpr (Raw<Function>) {
    return raw(function);
  } else {
    return decltype(signatureOf(std::function{function}))::template overload<void, kIsFast>(
        [function](void*, auto&&... arguments) mutable -> decltype(auto) {
          return function(std::forward<decltype(arguments)>(arguments)...);
        });
  }
}

template <class Function>
Overload freeFunction(fast<Function> marked) {
  return freeFunction<true>(marked.function);
}

/// A member function, a function that takes T* or T& first, or a raw one.
template <class T, bool kIsFast = false, class Function>
Overload method(Function function) {
  if constexpr (std::is_member_function_pointer_v<Function>) {
    return withReceiver<decltype(memberOf(function)), T, kIsFast>(function, [](T* self) { return self; });
  } else if constexpr (Raw<Function>) {
    return raw(function);
  } else {
    using Method = decltype(methodOf(std::function{function}));
    return withReceiver<typename Method::first_type, T, kIsFast>(function, [](T* self) -> decltype(auto) {
      if constexpr (std::is_pointer_v<typename Method::second_type::type>) {
        return self;
      } else {
        return *self;
      }
    });
  }
}

template <class T, class Function>
Overload method(fast<Function> marked) {
  return method<T, true>(marked.function);
}

#if JSB_COCOS == 3
}  // namespace creator3
#endif
}  // namespace detail
}  // namespace sebind
