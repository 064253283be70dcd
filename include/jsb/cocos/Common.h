#pragma once

// The names around bindings that Creator 2 and Creator 3 share.

#include <jsb/FileUtils.h>
#include <jsb/LocalStorage.h>
#include <jsb/SeApi.h>
#include <jsb/ZipFile.h>
#include <jsb/cocos/Application.h>
#include <jsb/cocos/Math.h>
#include <jsb/cocos/References.h>

// Cocos' headers bring these along, and its users' code counts on that.
#include <algorithm>
#include <atomic>
#include <cfloat>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <iostream>
#include <list>
#include <mutex>
#include <set>
#include <sstream>
#include <thread>
#include <unordered_set>

namespace JSB_COCOS_NAMESPACE {

using jsb::Data;
using jsb::FileUtils;
using jsb::FileUtilsAndroid;
using jsb::ResizableBuffer;
using jsb::ResizableBufferAdapter;
using jsb::Value;
using jsb::ValueMap;
using jsb::ValueMapIntKey;
using jsb::ValueMapNull;
using jsb::ValueVector;
using jsb::ValueVectorNull;
using jsb::ZipFile;
/// The platform is the Mac unless you define another.
class FileUtilsApple : public FileUtilsAndroid {};

using jsb::cocos::base64Decode;
using jsb::cocos::base64Encode;
using jsb::cocos::ThreadPool;

namespace StringUtils {

using jsb::cocos::format;

template <class T>
std::string toString(const T& value) {
  std::ostringstream text;
  text << value;
  return text.str();
}

}  // namespace StringUtils
}  // namespace JSB_COCOS_NAMESPACE

namespace se {

/// Generated code notes here the objects that its constructors make, so that its finalizers delete only those.
class NonRefNativePtrCreatedByCtorMap {
 public:
  using Map = std::unordered_map<void*, bool>;

  static Map& instance() {
    static auto* const pointers = new Map;  // Finalizers may run after the static destructors.
    return *pointers;
  }
  static Map::iterator find(void* pointer) { return instance().find(pointer); }
  static Map::iterator begin() { return instance().begin(); }
  static Map::iterator end() { return instance().end(); }
  static Map::iterator erase(Map::iterator entry) { return instance().erase(entry); }
  static void erase(void* pointer) { instance().erase(pointer); }
  static void clear() { instance().clear(); }
  static std::size_t size() { return instance().size(); }

  /// Deletes what Creator 3's setPrivateData(T*) took over, unless a finalizer has since taken charge of it.
  struct Deleter {
    void operator()(void* pointer) const { destroy != nullptr ? destroy(pointer) : void(); }
    void (*destroy)(void*);
  };
  static void emplace(void* pointer) {
    instance().emplace(pointer, true);
    const Value object = Value::adopt(Object::getObjectWithPtr(pointer));
    auto* deleter = object.isObject() ? std::get_deleter<Deleter>(object.toObject()->getPrivateOwner()) : nullptr;
    if (deleter != nullptr) deleter->destroy = nullptr;
  }
};

}  // namespace se

namespace sebind {

/// Calls a script's function. If it throws or returns the wrong type, that is reported and the result is `Result()`.
template <class Result, class... Arguments>
Result callFunction(se::Object* self, const se::Value& function, Arguments... arguments) {
  return detail::callAndConvert<Result>(function, self, std::forward<Arguments>(arguments)...);
}

template <class Result, class... Arguments>
Result callFunction(const se::Value& function, Arguments... arguments) {
  return detail::callAndConvert<Result>(function, nullptr, std::forward<Arguments>(arguments)...);
}

template <class Signature>
std::function<Signature> bindFunction(const se::Value& function) {
  return fromValue<std::function<Signature>>(function);
}

template <class T>
struct Converter<JSB_COCOS_NAMESPACE::Vector<T>> : detail::ListConverter<T> {
  static JSB_COCOS_NAMESPACE::Vector<T> from(const se::Value& value) {
    JSB_COCOS_NAMESPACE::Vector<T> objects;
    for (T object : fromValue<std::vector<T>>(value)) object != nullptr ? objects.pushBack(object) : void();
    return objects;
  }
  static se::Value to(const JSB_COCOS_NAMESPACE::Vector<T>& objects) {
    return toValue(std::vector<T>(objects.begin(), objects.end()));
  }
};

/// Does nothing: the engine's cleanup frees what sebind made.
inline void reset() {}

}  // namespace sebind

using jsb::localStorageClear;
using jsb::localStorageFree;
using jsb::localStorageGetItem;
using jsb::localStorageGetKey;
using jsb::localStorageGetLength;
using jsb::localStorageInit;
using jsb::localStorageRemoveItem;
using jsb::localStorageSetItem;

inline bool jsb_enable_debugger(const std::string& address, std::uint32_t port, bool wait = false) {
  se::ScriptEngine::getInstance()->enableDebugger(address, port, wait);
  return true;
}

/// Gives a bound class the `extend` of the engine's `cc.Class`. False if either is not there yet.
inline bool jsb_set_extend_property(const char* space, const char* className) {
  const auto find = [](std::initializer_list<const char*> path) {
    se::Value value(se::ScriptEngine::getInstance()->getGlobalObject());
    for (const char* name : path) value = value.isObject() ? value.toObject()->get(name) : se::Value();
    return value;
  };
  const se::Value cls = find({space, className});
  const se::Value extend = find({"cc", "Class", "extend"});
  return cls.isObject() && extend.isObject() && cls.toObject()->setProperty("extend", extend);
}

JSB_DEFINE_CONVERSIONS(uintptr_t, std::uintptr_t)
JSB_DEFINE_CONVERSIONS(ssize, ssize_t)
JSB_DEFINE_CONVERSIONS(std_vector_uint16, std::vector<std::uint16_t>)
JSB_DEFINE_CONVERSIONS(ccvaluemapintkey, jsb::ValueMapIntKey)
JSB_DEFINE_CONVERSIONS(Vec2, JSB_COCOS_NAMESPACE::Vec2)
JSB_DEFINE_CONVERSIONS(Vec3, JSB_COCOS_NAMESPACE::Vec3)
JSB_DEFINE_CONVERSIONS(Vec4, JSB_COCOS_NAMESPACE::Vec4)
JSB_DEFINE_CONVERSIONS(Mat4, JSB_COCOS_NAMESPACE::Mat4)
JSB_DEFINE_CONVERSIONS(Size, JSB_COCOS_NAMESPACE::Size)
JSB_DEFINE_CONVERSIONS(Rect, JSB_COCOS_NAMESPACE::Rect)
JSB_DEFINE_CONVERSIONS(Color3B, JSB_COCOS_NAMESPACE::Color3B)
JSB_DEFINE_CONVERSIONS(Color3F, JSB_COCOS_NAMESPACE::Color3F)
JSB_DEFINE_CONVERSIONS(Color4B, JSB_COCOS_NAMESPACE::Color4B)
JSB_DEFINE_CONVERSIONS(Color4F, JSB_COCOS_NAMESPACE::Color4F)
JSB_DEFINE_CONVERSIONS(std_vector_Vec2, std::vector<JSB_COCOS_NAMESPACE::Vec2>)

inline bool sevals_variadic_to_ccvaluevector(const se::ValueArray& from, jsb::ValueVector* to) {
  return std::ranges::all_of(from,
                             [to](const se::Value& value) { return seval_to_ccvalue(value, &to->emplace_back()); });
}
