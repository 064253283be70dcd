#pragma once

#include <jsb/se/Object.h>

#include <typeinfo>
#include <unordered_map>

namespace se {

enum class PropertyAttribute : std::uint8_t { NONE = 0, READ_ONLY = 1, DONT_ENUM = 2, DONT_DELETE = 4 };

constexpr PropertyAttribute operator|(PropertyAttribute one, PropertyAttribute other) {
  return static_cast<PropertyAttribute>(static_cast<int>(one) | static_cast<int>(other));
}

/// A native class as scripts see it. The engine owns it until cleanup.
class Class {
 public:
  /// With no constructor, `new` in a script throws. `parentProto` is the parent class's getProto(), or null.
  /// Only V8's own API could read `data`, so it is ignored.
  static Class* create(const std::string& name, Object* ns, Object* parentProto, NativeFunction constructor,
                       void* data = nullptr);
  /// The last name is the class's. The others lead from `ns` to its namespace; a missing one throws se::TypeError.
  static Class* create(std::initializer_list<const char*> path, Object* ns, Object* parentProto,
                       NativeFunction constructor, void* data = nullptr);

  bool defineFunction(std::string_view name, NativeFunction function);
  bool defineProperty(std::string_view name, NativeFunction getter, NativeFunction setter);
  bool defineProperty(std::initializer_list<const char*> names, const NativeFunction& getter,
                      const NativeFunction& setter);
  bool defineStaticFunction(std::string_view name, NativeFunction function);
  bool defineStaticProperty(std::string_view name, NativeFunction getter, NativeFunction setter);
  bool defineStaticProperty(std::string_view name, const Value& value,
                            PropertyAttribute attributes = PropertyAttribute::NONE);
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
    setType(typeid(T));
  }
  bool isTyped() const { return _type != nullptr; }
  /// The class that holds this type, or null.
  static Class* find(const std::type_info& type);

  /// An instance's private data as a T, or null if it is none.
  template <class T>
  T* cast(void* native) const {
    return static_cast<T*>(cast(native, typeid(T)));
  }
  void* cast(void* native, const std::type_info& wanted) const {
    for (const Base& base : _bases) {
      if (base.type != &wanted || (base.layout != nullptr && base.layout != layoutOf(native))) continue;
      return base.offset && native != nullptr ? static_cast<char*>(native) + *base.offset : nullptr;
    }
    return findBase(native, wanted);
  }

 protected:
  Class() = default;
  ~Class() = default;

 private:
  /// The answer to an earlier cast: where that type lies within an instance, if it does.
  struct Base {
    const std::type_info* type;
    const void* layout;  ///< With virtual inheritance, the answer holds only for instances of this layout.
    std::optional<std::ptrdiff_t> offset;
  };

  static const void* layoutOf(const void* native) {
    return native != nullptr ? *static_cast<void* const*>(native) : nullptr;
  }
  [[gnu::noinline]] void* findBase(void* native, const std::type_info& wanted) const;
  void setType(const std::type_info& type);

  std::string _name;
  Value _namespace;
  Value _constructor;
  Value _prototype;
  NativeFunction _finalizer;
  const std::type_info* _type = nullptr;
  mutable std::vector<Base> _bases;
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

  // Creator 3's forms. The object is borrowed.
  static Object* findFirst(const void* pointer) {
    const auto entry = find(const_cast<void*>(pointer));
    return entry != end() ? entry->second : nullptr;
  }
  static bool contains(const void* pointer) { return findFirst(pointer) != nullptr; }
  static void forEach(const void* pointer, const std::function<void(Object*)>& visit) {
    if (Object* object = findFirst(pointer)) visit(object);
  }
};

/// Runs a constructor on `this` as an instance of `cls`, and then the script's `_ctor` method, if there is one.
bool construct(State& state, Class* cls, const NativeFunction& constructor, NativeFunction finalizer);

}  // namespace se
