#pragma once

// Creator 3's ways of saying who owns a native object.

#include <jsb/cocos/Common.h>

#define JSB_ALLOC(Type, ...) new Type(__VA_ARGS__)
#define JSB_FREE(pointer) delete (pointer)
#define JSB_MAKE_PRIVATE_OBJECT(Type, ...) se::make_shared_private_object(new Type(__VA_ARGS__))
#define JSB_MAKE_PRIVATE_OBJECT_WITH_INSTANCE(pointer) se::make_shared_private_object(pointer)

namespace cc {

/// Unlike a Ref, it starts with no reference.
class RefCounted : public JSB_COCOS_NAMESPACE::Ref {
 public:
  RefCounted(const RefCounted&) : Ref(0) {}
  RefCounted& operator=(const RefCounted&) = default;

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

#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wdelete-non-virtual-dtor"
/// Null for a type that cannot be deleted.
template <class T>
auto deleterOf() -> void (*)(void*) {
  if constexpr (std::is_destructible_v<T>) return [](void* held) { delete static_cast<T*>(held); };
  return nullptr;
}
#pragma GCC diagnostic pop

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
    return shared_ptr_private_object(
        std::shared_ptr<T>(native, NonRefNativePtrCreatedByCtorMap::Deleter{deleterOf<T>()}));
  }
}

template <class Pointer>
PrivateObjectBase* ccintrusive_ptr_private_object(const Pointer& native) {
  return make_shared_private_object(&*native);
}

/// The script object borrows the pointer.
template <class T>
PrivateObjectBase* rawref_private_object(T* native) {
  return new PrivateObjectBase{native, nullptr, deleterOf<T>()};
}

#if JSB_COCOS == 3
template <class T>
requires(!std::is_void_v<T>) void Object::setPrivateData(T* data) {
  setPrivateObject(make_shared_private_object(data));
}

template <class T>
void Object::setRawPrivateData(T* data, bool mayDestroy) {
  setPrivateObject(rawref_private_object(data));
  if (mayDestroy) getPrivateObject()->tryAllowDestroyInGC();
}
#endif

}  // namespace se
