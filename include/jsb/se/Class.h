#pragma once

#include <jsb/se/Object.h>

#include <typeinfo>
#include <unordered_map>

namespace se {

/// A native class as scripts see it. The engine owns it until cleanup.
class Class {
 public:
  /// With no constructor, `new` in a script throws. `parentProto` is the parent class's getProto(), or null.
  static Class* create(const std::string& name, Object* ns, Object* parentProto, NativeFunction constructor);

  bool defineFunction(std::string_view name, NativeFunction function);
  bool defineProperty(std::string_view name, NativeFunction getter, NativeFunction setter);
  bool defineStaticFunction(std::string_view name, NativeFunction function);
  bool defineStaticProperty(std::string_view name, NativeFunction getter, NativeFunction setter);
  /// It runs once for each instance with private data, at collection or cleanup, and must not run scripts.
  bool defineFinalizeFunction(NativeFunction finalizer);
  /// Puts the constructor on the namespace, if there is one.
  bool install();

  /// Borrowed.
  Object* getProto() const { return _prototype.toObject(); }
  Object* getConstructor() const { return _constructor.toObject(); }
  const char* getName() const { return _name.c_str(); }
  const NativeFunction& getFinalizer() const { return _finalizer; }

  /// Declares that instances hold a T, so that conversions find this class and check their casts.
  template <class T>
  void holds() {
    // NOLINTNEXTLINE(misc-throw-by-value-catch-by-reference): see cast().
    setType(typeid(T), [](void* native) { throw static_cast<T*>(native); });
  }
  bool isTyped() const { return _type != nullptr; }
  /// The class that holds this type, or null.
  static Class* find(const std::type_info& type);

  /// An instance's private data as a T, or null if it is none.
  template <class T>
  T* cast(void* native) const {
    if (_type == nullptr) return nullptr;
    if (*_type == typeid(T)) return static_cast<T*>(native);
    // The bases of the held type are not known here, and a catch clause is the one way to ask for them at run time.
    try {
      _throwTyped(native);
    } catch (T* base) {  // NOLINT(misc-throw-by-value-catch-by-reference)
      return base;
    } catch (...) {
    }
    return nullptr;
  }

 private:
  Class() = default;
  void setType(const std::type_info& type, void (*throwTyped)(void*));

  std::string _name;
  Value _namespace;
  Value _constructor;
  Value _prototype;
  NativeFunction _finalizer;
  const std::type_info* _type = nullptr;
  void (*_throwTyped)(void*) = nullptr;
};

/// The one script object of each native pointer, in the current engine.
class NativePtrToObjectMap {
 public:
  using Map = std::unordered_map<void*, Object*>;

  static Map& instance();
  static Map::iterator find(void* pointer) { return instance().find(pointer); }
  static Map::iterator begin() { return instance().begin(); }
  static Map::iterator end() { return instance().end(); }
  static Map::iterator erase(Map::iterator entry) { return instance().erase(entry); }
  static void erase(void* pointer) { instance().erase(pointer); }
  static void emplace(void* pointer, Object* object) { instance().emplace(pointer, object); }
  static void clear() { instance().clear(); }
  static std::size_t size() { return instance().size(); }
};

/// Runs a constructor on `this` as an instance of `cls`, and then the script's `_ctor` method, if there is one.
bool construct(State& state, Class* cls, const NativeFunction& constructor, NativeFunction finalizer);

}  // namespace se
