#pragma once

#include <jsb/se/Class.h>

#include <boost/intrusive/list.hpp>
#include <mutex>
#include <typeindex>

#include "runtime/script/V8.h"

namespace se {

class V8Runtime;

template <class Tag>
using ListHook = boost::intrusive::list_base_hook<boost::intrusive::link_mode<boost::intrusive::auto_unlink>,
                                                  boost::intrusive::tag<Tag>>;

/// What every se::Object really is.
struct Wrapper final : Object, ListHook<struct AllWrappers>, ListHook<struct UnmappedWrappers> {
  static Wrapper& of(const Object* object) { return *static_cast<Wrapper*>(const_cast<Object*>(object)); }

  /// The wrapper that an instance of a class holds in its own field. Null for any other object.
  static Wrapper* inFieldOf(v8::Local<v8::Object> object) {
    return static_cast<Wrapper*>(compat::instancePointer(object));
  }

#ifndef __SANITIZE_ADDRESS__
  // A collection frees many thousands at once, which malloc would merge only to split them again. So each thread
  // keeps its freed ones for good.
  static void* operator new(std::size_t size);
  static void operator delete(void* memory);
#endif

  /// Takes the field of a new instance of a class, for as long as that lives.
  void moveInto(v8::Local<v8::Object> instance);
  bool isAlive() const { return !handle.IsEmpty(); }
  /// Makes the handle weak or strong, to match `roots`.
  void updateStrength();
  void addHolder(bool withRoot) {
    ++holders;
    if (withRoot) root();
  }
  /// A Value lets go. From another thread, that is put off until the engine's own comes by.
  void dropHolder(bool hasRoot);
  /// Deletes this wrapper if nothing holds it any more.
  void releaseIfUnused();

  V8Runtime* runtime = nullptr;  ///< Null after cleanup.
  v8::Global<v8::Object> handle;
  int references = 1;  ///< From incRef() and the factories. Cleanup voids them.
  int holders = 0;     ///< Values, which may outlive cleanup.
  int roots = 0;
  bool livesWithObject = false;  ///< It has native parts, to be finalized when the script object goes.
  bool isInField = false;
  bool keepsOwners = false;  ///< It borrows its native object, and has attached those that may hold that.

  Class* cls = nullptr;
  void* native = nullptr;
  std::shared_ptr<const NativeFunction> finalizer;
  std::unique_ptr<PrivateObjectBase> privateObject;  ///< Only for code in the style of Creator 3.
  std::shared_ptr<void> owner;
};

/// What every se::Class really is.
struct ClassRecord final : Class {
  v8::Global<v8::ObjectTemplate> instanceTemplate;
  /// Its instances share this copy. Null if there is none.
  std::shared_ptr<const NativeFunction> finalizer;
};

/// The native side of one context's objects, and its end: finalizing after a collection, and at cleanup.
class Wrappers {
 public:
  explicit Wrappers(V8Runtime& runtime) : _runtime(runtime) {}

  /// The object's own wrapper if it has native parts, else a new one. The caller gets one reference.
  Wrapper* wrap(v8::Local<v8::Object> object);
  /// A wrapper for a new object, which is pinned until the innermost AutoHandleScope or native function ends.
  /// One that a script has made may be known already.
  Wrapper* wrapNew(v8::Local<v8::Object> object, bool mayBeKnown = false);
  /// The wrapper of an object that `new` has just made. It lives as long as that does.
  Wrapper* wrapInstance(v8::Local<v8::Object> instance);
  /// From now on wrap() finds this wrapper for its object.
  void tie(Wrapper& wrapper);
  /// Keeps `part` until the object is collected.
  void keepWith(v8::Local<v8::Object> object, std::shared_ptr<void> part);
  void map(Wrapper& wrapper) { _unmapped.push_back(wrapper); }
  /// Takes the wrapper's pointer out of byPointer(), unless the entry is another object's at the same address.
  void unmap(Wrapper& wrapper);

  std::size_t openScope();
  void closeScope(std::size_t mark);
  [[gnu::noinline]] void unpin(std::size_t mark);

  /// Safe from any thread.
  void dropHolderLater(Wrapper& wrapper, bool hasRoot);
  void dropPostponedHolders();

  /// During a collection, when no other handle may be touched.
  void noteCollected(Wrapper& wrapper);
  bool hasCollected() const { return !_collected.empty(); }
  [[gnu::noinline]] void finalizeCollected();
  /// Finalizes what is left and frees the classes, and every wrapper that no Value holds.
  void clear();
  bool isFinalizing() const { return _isFinalizing; }
  /// "_ctor", which every `new` looks up. Needs a V8Runtime::Scope.
  v8::Local<v8::String> scriptConstructorName();

  NativePtrToObjectMap::Map& byPointer();

  std::vector<std::unique_ptr<ClassRecord>> classes;
  std::unordered_map<std::type_index, Class*> classByType;

 private:
  template <class Tag>
  using List = boost::intrusive::list<Wrapper, boost::intrusive::constant_time_size<false>,
                                      boost::intrusive::base_hook<ListHook<Tag>>>;

  Wrapper* create(v8::Local<v8::Object> object);
  v8::Local<v8::Private> key();

  V8Runtime& _runtime;
  v8::Global<v8::Private> _key;
  v8::Eternal<v8::String> _scriptConstructorName;
  List<AllWrappers> _all;
  NativePtrToObjectMap::Map _byPointer;
  /// Those that are yet to be entered there. Most objects are collected before anyone looks for a pointer.
  List<UnmappedWrappers> _unmapped;
  std::vector<Wrapper*> _collected;
  std::vector<v8::Global<v8::Object>> _pinned;
  int _openScopes = 0;
  bool _isFinalizing = false;

  std::atomic<bool> _hasPostponed = false;
  std::mutex _postponedMutex;
  std::vector<std::pair<Wrapper*, bool>> _postponed;
};

}  // namespace se
