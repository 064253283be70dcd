#pragma once

// Bindings from C++ signatures, one line a method:
//
//     sebind::class_<Counter>("Counter")
//         .constructor<int>()
//         .function("add", &Counter::add)
//         .property("total", &Counter::total, nullptr)
//         .install(ns);
//
// A wrong count or type of arguments throws a TypeError that names the method, the argument and the type wanted.
// Trailing std::optional parameters may be left out. A name given twice is overloaded.

#include <jsb/sebind/Signature.h>

namespace sebind {
namespace detail {

/// What a class_ has collected.
class ClassPlan {
 public:
  enum class Place { Prototype, Constructor };

  ClassPlan(std::string name, se::Object* parentProto) : _name(std::move(name)), _parentProto(parentProto, true) {}

  void addConstructor(Overload overload) { _constructors.push_back(std::move(overload)); }
  bool hasConstructor() const { return !_constructors.empty(); }
  void addFinalizer(std::function<void(void*)> finalizer) { _finalizers.push_back(std::move(finalizer)); }
  void addFunction(Place place, std::string_view name, Overload overload);
  void addProperty(Place place, std::string_view name, std::optional<Overload> getter, std::optional<Overload> setter);
  se::Class* install(se::Object* ns);

 private:
  struct Member {
    Place place;
    std::string name;
    std::vector<Overload> overloads = {};
    std::optional<Overload> getter = {};
    std::optional<Overload> setter = {};
  };

  void define(se::Class& cls, Member member) const;

  std::string _name;
  se::Value _parentProto;
  std::vector<Overload> _constructors;
  std::vector<std::function<void(void*)>> _finalizers;
  std::vector<Member> _members;
};

}  // namespace detail

/// A script object owns the T that its constructor made, as in Creator 3: a finalizer must not delete it.
template <class T>
class class_ {
  using Place = detail::ClassPlan::Place;

 public:
  explicit class_(std::string name, se::Object* parentProto = nullptr) : _plan(std::move(name), parentProto) {}

  template <class... Parameters>
  class_& constructor() {
    return constructor([](Parameters... arguments) {
      if constexpr (detail::CountsReferences<T>) {
        return new T(std::forward<Parameters>(arguments)...);
      } else {
        return std::make_shared<T>(std::forward<Parameters>(arguments)...);
      }
    });
  }

  /// A function that returns a new T, as a raw or a smart pointer; or a raw function that sets the private data.
  template <class Factory>
  class_& constructor(Factory factory) {
    if constexpr (detail::Raw<Factory>) {
      _plan.addConstructor(detail::raw(factory));
    } else {
      _plan.addConstructor(adopting(factory, decltype(detail::signatureOf(std::function{factory}))()));
    }
    return *this;
  }

  /// Runs before the T is deleted.
  class_& finalizer(std::function<void(T*)> finalize) {
    _plan.addFinalizer([finalize = std::move(finalize)](void* native) { finalize(static_cast<T*>(native)); });
    return *this;
  }

  /// A member function, a function that takes T* or T& first, or a raw `bool(se::State&)`.
  template <class Function>
  class_& function(std::string_view name, Function function) {
    _plan.addFunction(Place::Prototype, name, detail::method<T>(function));
    return *this;
  }

  template <class Field, class Owner>
  requires std::is_object_v<Field> class_& property(std::string_view name, Field Owner::*field) {
    const auto getter = [field](T& self) { return self.*field; };
    if constexpr (std::is_const_v<Field>) {
      return property(name, getter, nullptr);
    } else {
      return property(name, getter, [field](T& self, Field value) { self.*field = std::move(value); });
    }
  }

  /// Either may be nullptr.
  template <class Getter, class Setter>
  class_& property(std::string_view name, Getter getter, Setter setter) {
    _plan.addProperty(Place::Prototype, name, accessor(getter), accessor(setter));
    return *this;
  }

  template <class Function>
  class_& staticFunction(std::string_view name, Function function) {
    _plan.addFunction(Place::Constructor, name, detail::freeFunction(function));
    return *this;
  }

  template <class Getter, class Setter>
  class_& staticProperty(std::string_view name, Getter getter, Setter setter) {
    _plan.addProperty(Place::Constructor, name, staticAccessor(getter), staticAccessor(setter));
    return *this;
  }

  /// Makes the class, and puts it on `ns` unless that is null. Under jsb::cocos3 it has the default constructor if it
  /// was given none.
  bool install(se::Object* ns) {
#if JSB_COCOS == 3
    if constexpr (std::is_default_constructible_v<T>) {
      if (!_plan.hasConstructor()) constructor<>();
    }
#endif
    _class = _plan.install(ns);
    _class->holds<T>();
    return true;
  }

  /// These two need install() first.
  se::Object* prototype() const { return _class->getProto(); }
  se::Value constructorValue() const { return se::Value(_class->getConstructor(), true); }

 private:
  template <class Pointer>
  static std::shared_ptr<T> share(Pointer made) {
    if constexpr (std::is_pointer_v<Pointer> && detail::CountsReferences<T>) {
      return shareWithScript(static_cast<T*>(made));
    } else {
      return std::shared_ptr<T>(std::move(made));
    }
  }

  template <class Factory, class Pointer, class... Parameters>
  static detail::Overload adopting(Factory factory, detail::Signature<Pointer, Parameters...>) {
    return detail::freeFunction([factory](ThisObject self, Parameters... arguments) mutable {
      self->setPrivateData(share(factory(std::forward<Parameters>(arguments)...)));
    });
  }

  template <class Function>
  static std::optional<detail::Overload> accessor(Function function) {
    return detail::method<T>(function);
  }
  template <class Function>
  static std::optional<detail::Overload> staticAccessor(Function function) {
    return detail::freeFunction(function);
  }
  static std::optional<detail::Overload> accessor(std::nullptr_t) { return std::nullopt; }
  static std::optional<detail::Overload> staticAccessor(std::nullptr_t) { return std::nullopt; }

  detail::ClassPlan _plan;
  se::Class* _class = nullptr;
};

/// Puts functions and values straight on an object. It converts to the object's se::Value.
class object_ {
 public:
  /// A new plain object. `name` is for error messages.
  explicit object_(std::string name = "") : _name(std::move(name)), _object(makeObject()) {}
  explicit object_(se::Object* object, std::string name = "") : _name(std::move(name)), _object(object, true) {}

  template <class Function>
  object_& function(std::string_view name, Function function) {
    return define(name, detail::freeFunction(function));
  }

  /// A member function of `self`: a shared pointer, or a raw one to something that outlives the VM.
  template <class Method, class Pointer>
  object_& function(std::string_view name, Method method, Pointer self) {
    using Signature = decltype(detail::memberOf(method));
    return define(name, detail::withReceiver<Signature, void, false>(method, [self](void*) { return &*self; }));
  }

  /// A property with a getter alone.
  template <class Getter>
  object_& getter(std::string_view name, Getter getter) {
    _object.toObject()->defineProperty(name, detail::dispatch(qualify(name), {detail::freeFunction(getter)}), nullptr);
    return *this;
  }

  template <class Native>
  object_& value(std::string_view name, Native&& native) {
    _object.toObject()->setProperty(name, toValue(std::forward<Native>(native)));
    return *this;
  }

  /// A value that is made when it is first read.
  object_& lazy(std::string_view name, std::function<se::Value()> make);

  se::Object* get() const { return _object.toObject(); }
  operator se::Value() const { return _object; }

 private:
  object_& define(std::string_view name, detail::Overload overload);
  std::string qualify(std::string_view name) const;

  std::string _name;
  se::Value _object;
};

template <>
struct Converter<object_> {
  static se::Value to(const object_& object) { return object; }
};

}  // namespace sebind
