#pragma once

// What every one of Creator 3's include paths gives, with the target jsb::cocos3. It leaves the namespace `cocos2d`
// free, since code for both generations makes that an alias of `cc`.

#include <jsb/cocos/Common.h>

#define CC_CURRENT_ENGINE() cc::Application::getInstance()
#define ccnew new (std::nothrow)
#define JSB_ALLOC(Type, ...) new Type(__VA_ARGS__)
#define JSB_FREE(pointer) delete (pointer)
#define JSB_MAKE_PRIVATE_OBJECT(Type, ...) se::make_shared_private_object(new Type(__VA_ARGS__))
#define JSB_MAKE_PRIVATE_OBJECT_WITH_INSTANCE(pointer) se::make_shared_private_object(pointer)

namespace ccstd {
using std::array;
using std::list;
using std::map;
using std::optional;
using std::set;
using std::string;
using std::unordered_map;
using std::unordered_set;
using std::vector;
}  // namespace ccstd

namespace cc {

/// Unlike a Ref, it starts with no reference.
class RefCounted : public JSB_COCOS_NAMESPACE::Ref {
 public:
  void addRef() { retain(); }
  unsigned getRefCount() const { return getReferenceCount(); }

 protected:
  RefCounted() : Ref(0) {}
};

/// A script object holds one reference to a RefCounted, in place of owning it.
template <std::derived_from<RefCounted> T>
std::shared_ptr<T> shareWithScript(T* object) {
  object->addRef();
  return {object, [](T* held) { held->release(); }};
}

}  // namespace cc

namespace se {

template <class T>
PrivateObjectBase* shared_ptr_private_object(std::shared_ptr<T> native) {
  return new PrivateObjectBase{native.get(), std::move(native)};
}

/// The script object takes charge of the pointer.
template <class T>
PrivateObjectBase* make_shared_private_object(T* native) {
  if constexpr (std::derived_from<T, cc::RefCounted>) {
    return shared_ptr_private_object(cc::shareWithScript(native));
  } else {
    const NonRefNativePtrCreatedByCtorMap::Deleter deleter{[](void* held) { delete static_cast<T*>(held); }};
    return shared_ptr_private_object(std::shared_ptr<T>(native, deleter));
  }
}

/// The script object borrows the pointer.
inline PrivateObjectBase* rawref_private_object(void* native) { return new PrivateObjectBase{native, nullptr}; }

#if JSB_COCOS == 3
template <class T>
requires(!std::is_void_v<T>) void Object::setPrivateData(T* data) {
  setPrivateObject(make_shared_private_object(data));
}
#endif

}  // namespace se

template <class T>
T* SE_THIS_OBJECT(const se::State& state) {
  const se::Class* cls = state.thisObject() != nullptr ? state.thisObject()->getClass() : nullptr;
  return cls != nullptr && cls->isTyped() ? cls->cast<T>(state.nativeThisObject())
                                          : static_cast<T*>(state.nativeThisObject());
}

/// Holds a converted argument in generated code. A reference to a bound class is held as a pointer.
template <class T, bool kIsReference>
struct HolderType {
  static constexpr bool kHoldsPointer = kIsReference && !sebind::HasConverter<std::remove_cv_t<T>>;

  T& value() {
    if constexpr (kHoldsPointer) {
      return *data;
    } else {
      return data;
    }
  }
  std::conditional_t<kHoldsPointer, T*, std::remove_cv_t<T>> data{};
};

template <class T, bool kIsReference>
bool sevalue_to_native(const se::Value& from, HolderType<T, kIsReference>* to, se::Object* context = nullptr) {
  if (HolderType<T, kIsReference>::kHoldsPointer && from.isNullOrUndefined()) return false;
  return sevalue_to_native(from, &to->data, context);
}
