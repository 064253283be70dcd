#pragma once

#include <jsb/se/Class.h>

#include <boost/intrusive/list.hpp>
#include <typeindex>

#include "runtime/script/V8.h"

namespace se {

class V8Runtime;

/// What every se::Object really is.
struct Wrapper final : Object,
                       boost::intrusive::list_base_hook<boost::intrusive::link_mode<boost::intrusive::auto_unlink>> {
  static Wrapper& of(const Object* object) { return *static_cast<Wrapper*>(const_cast<Object*>(object)); }

  bool isAlive() const { return !handle.IsEmpty(); }
  /// Makes the handle weak or strong, to match `roots`.
  void updateStrength();
  /// Deletes this wrapper if nothing holds it any more.
  void releaseIfUnused();

  V8Runtime* runtime = nullptr;  ///< Null after cleanup.
  v8::Global<v8::Object> handle;
  int references = 1;  ///< From incRef() and the factories. Cleanup voids them.
  int holders = 0;     ///< Values, which may outlive cleanup.
  int roots = 0;
  bool livesWithObject = false;  ///< It has native parts, to be finalized when the script object goes.

  Class* cls = nullptr;
  void* native = nullptr;
  NativeFunction finalizer;
  std::shared_ptr<void> owner;
};

/// The native side of one context's objects, and its end: finalizing after a collection, and at cleanup.
class Wrappers {
 public:
  explicit Wrappers(V8Runtime& runtime) : _runtime(runtime) {}

  /// The object's own wrapper if it has native parts, else a new one. The caller gets one reference.
  Wrapper* wrap(v8::Local<v8::Object> object);
  /// A wrapper for a new object, which is pinned until the innermost AutoHandleScope ends.
  Wrapper* wrapNew(v8::Local<v8::Object> object);
  /// From now on wrap() finds this wrapper for its object.
  void tie(Wrapper& wrapper);
  /// Keeps `part` until the object is collected.
  void keepWith(v8::Local<v8::Object> object, std::shared_ptr<void> part);
  /// Takes the wrapper's pointer out of `byPointer`, unless the entry is another object's at the same address.
  void unmap(const Wrapper& wrapper);

  std::size_t openScope();
  void closeScope(std::size_t mark);

  /// During a collection, when no other handle may be touched.
  void noteCollected(Wrapper& wrapper);
  void finalizeCollected();
  /// Finalizes what is left and frees the classes, and every wrapper that no Value holds.
  void clear();
  bool isFinalizing() const { return _isFinalizing; }

  NativePtrToObjectMap::Map byPointer;
  std::vector<std::unique_ptr<Class>> classes;
  std::unordered_map<std::type_index, Class*> classByType;

 private:
  using List = boost::intrusive::list<Wrapper, boost::intrusive::constant_time_size<false>>;

  Wrapper* create(v8::Local<v8::Object> object);
  v8::Local<v8::Private> key();

  V8Runtime& _runtime;
  v8::Global<v8::Private> _key;
  List _all;
  std::vector<Wrapper*> _collected;
  std::vector<v8::Global<v8::Object>> _pinned;
  int _openScopes = 0;
  bool _isFinalizing = false;
};

}  // namespace se
