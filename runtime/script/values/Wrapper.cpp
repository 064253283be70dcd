#include "runtime/script/values/Wrapper.h"

#include "runtime/script/engine/Guarded.h"
#include "runtime/script/values/NativeCall.h"

namespace se {
namespace {

void finalize(Wrapper& wrapper) {
  if (wrapper.native != nullptr && wrapper.finalizer) {
    State state(wrapper.native);
    logIfThrows("a finalizer", [&] { (*std::exchange(wrapper.finalizer, nullptr))(state); });
  }
  wrapper.native = nullptr;
  wrapper.owner.reset();
  wrapper.livesWithObject = false;
  wrapper.releaseIfUnused();
}

}  // namespace

#ifndef __SANITIZE_ADDRESS__
namespace {

struct FreeWrapper {
  FreeWrapper* next;
};
thread_local FreeWrapper* freeWrappers = nullptr;

}  // namespace

void* Wrapper::operator new(std::size_t size) {
  if (freeWrappers == nullptr) {
    constexpr std::size_t kWrappersInBlock = 256;
    auto* block = static_cast<char*>(::operator new(size* kWrappersInBlock));
    for (std::size_t i = kWrappersInBlock; i-- > 0;) freeWrappers = ::new (block + i * size) FreeWrapper{freeWrappers};
  }
  __builtin_prefetch(freeWrappers->next, 1);
  return std::exchange(freeWrappers, freeWrappers->next);
}

void Wrapper::operator delete(void* memory) { freeWrappers = ::new (memory) FreeWrapper{freeWrappers}; }
#endif

void Wrapper::moveInto(v8::Local<v8::Object> instance) {
  compat::setInstancePointer(instance, this);
  livesWithObject = isInField = true;
}

void Wrapper::updateStrength() {
  if (!isAlive()) return;
  if (roots > 0) {
    handle.ClearWeak();
    return;
  }
  const auto collected = [](const v8::WeakCallbackInfo<Wrapper>& info) {
    info.GetParameter()->runtime->wrappers.noteCollected(*info.GetParameter());
  };
  handle.SetWeak(this, collected, v8::WeakCallbackType::kParameter);
}

void Wrapper::dropHolder(bool hasRoot) {
  if (runtime != nullptr && !runtime->isOnOwnThread()) return runtime->wrappers.dropHolderLater(*this, hasRoot);
  if (hasRoot) unroot();
  --holders;
  releaseIfUnused();
}

void Wrapper::releaseIfUnused() {
  if (references + holders <= 0 && !livesWithObject) delete this;
}

Wrapper* Wrappers::create(v8::Local<v8::Object> object) {
  auto* wrapper = new Wrapper;
  wrapper->runtime = &_runtime;
  wrapper->handle.Reset(_runtime.isolate(), object);
  wrapper->updateStrength();
  _all.push_back(*wrapper);
  return wrapper;
}

v8::Local<v8::Private> Wrappers::key() {
  // Each context has its own key, so that an object left from an earlier one does not lead to a freed wrapper.
  if (_key.IsEmpty()) _key.Reset(_runtime.isolate(), v8::Private::New(_runtime.isolate()));
  return _key.Get(_runtime.isolate());
}

v8::Local<v8::String> Wrappers::scriptConstructorName() {
  v8::Isolate* isolate = _runtime.isolate();
  if (_scriptConstructorName.IsEmpty()) {
    _scriptConstructorName.Set(isolate,
                               v8::String::NewFromUtf8Literal(isolate, "_ctor", v8::NewStringType::kInternalized));
  }
  return _scriptConstructorName.Get(isolate);
}

Wrapper* Wrappers::wrap(v8::Local<v8::Object> object) {
  Wrapper* wrapper = Wrapper::inFieldOf(object);
  if (wrapper == nullptr) {
    v8::Local<v8::Value> tied;
    if (!object->GetPrivate(_runtime.context(), key()).ToLocal(&tied) || !tied->IsExternal()) return create(object);
    wrapper = static_cast<Wrapper*>(tied.As<v8::External>()->Value());
  }
  ++wrapper->references;
  return wrapper;
}

Wrapper* Wrappers::wrapNew(v8::Local<v8::Object> object, bool mayBeKnown) {
  if (_runtime.nativeCall != nullptr) _runtime.nativeCall->notePin(_pinned.size());
  if (_openScopes > 0 || _runtime.nativeCall != nullptr) _pinned.emplace_back(_runtime.isolate(), object);
  return mayBeKnown ? wrap(object) : create(object);
}

Wrapper* Wrappers::wrapInstance(v8::Local<v8::Object> instance) {
  Wrapper* wrapper = create(instance);
  wrapper->references = 0;
  wrapper->moveInto(instance);
  return wrapper;
}

void Wrappers::tie(Wrapper& wrapper) {
  if (std::exchange(wrapper.livesWithObject, true)) return;
  const V8Runtime::Scope scope(_runtime);
  wrapper.handle.Get(_runtime.isolate())
      ->SetPrivate(scope.context, key(), v8::External::New(_runtime.isolate(), &wrapper));
}

void Wrappers::keepWith(v8::Local<v8::Object> object, std::shared_ptr<void> part) {
  Wrapper* wrapper = create(object);
  wrapper->references = 0;
  wrapper->livesWithObject = true;
  wrapper->owner = std::move(part);
}

std::size_t Wrappers::openScope() {
  ++_openScopes;
  return _pinned.size();
}

void Wrappers::closeScope(std::size_t mark) {
  --_openScopes;
  unpin(mark);
}

void Wrappers::unpin(std::size_t mark) {
  if (mark < _pinned.size()) _pinned.resize(mark);
}

void Wrappers::dropHolderLater(Wrapper& wrapper, bool hasRoot) {
  const std::lock_guard lock(_postponedMutex);
  _postponed.emplace_back(&wrapper, hasRoot);
  _hasPostponed = true;
}

void Wrappers::dropPostponedHolders() {
  if (!_hasPostponed) return;
  std::unique_lock lock(_postponedMutex);
  _hasPostponed = false;
  const auto postponed = std::exchange(_postponed, {});
  lock.unlock();
  for (const auto& [wrapper, hasRoot] : postponed) wrapper->dropHolder(hasRoot);
}

NativePtrToObjectMap::Map& Wrappers::byPointer() {
  for (; !_unmapped.empty(); _unmapped.pop_front()) _byPointer[_unmapped.front().native] = &_unmapped.front();
  return _byPointer;
}

void Wrappers::unmap(Wrapper& wrapper) {
  ListHook<UnmappedWrappers>& waiting = wrapper;
  if (waiting.is_linked()) return waiting.unlink();
  const auto entry = _byPointer.find(wrapper.native);
  if (entry != _byPointer.end() && entry->second == &wrapper) _byPointer.erase(entry);
}

void Wrappers::noteCollected(Wrapper& wrapper) {
  wrapper.handle.Reset();
  if (!wrapper.livesWithObject) return;
  unmap(wrapper);
  _collected.push_back(&wrapper);
}

void Wrappers::finalizeCollected() {
  if (_collected.empty() || _isFinalizing) return;
  _isFinalizing = true;
  // A finalizer may add more.
  for (std::size_t i = 0; i < _collected.size(); ++i) finalize(*_collected[i]);  // NOLINT(modernize-loop-convert)
  _collected.clear();
  _isFinalizing = false;
}

void Wrappers::clear() {
  dropPostponedHolders();
  List<AllWrappers> ended;
  while (!_all.empty()) {  // Finalizers may make more.
    for (Wrapper& wrapper : _all) {
      if (wrapper.isAlive() && wrapper.isInField) {
        const v8::HandleScope handles(_runtime.isolate());
        compat::setInstancePointer(wrapper.handle.Get(_runtime.isolate()), nullptr);
      }
      if (wrapper.isAlive()) noteCollected(wrapper);
      ++wrapper.holders;  // Finalizers may release other wrappers, and none must go while the list is in use.
    }
    ended.splice(ended.end(), _all);
    finalizeCollected();
  }
  _pinned.clear();
  byPointer().clear();
  classByType.clear();
  classes.clear();
  _key.Reset();

  while (!ended.empty()) {
    Wrapper& wrapper = ended.front();
    ended.pop_front();
    wrapper.runtime = nullptr;
    wrapper.cls = nullptr;
    wrapper.references = 0;
    --wrapper.holders;
    wrapper.releaseIfUnused();
  }
}

// The parts of se::Object that concern its lifetime.

void Object::root() {
  if (Wrapper::of(this).roots++ == 0) Wrapper::of(this).updateStrength();
}

void Object::unroot() {
  Wrapper& self = Wrapper::of(this);
  if (self.roots > 0 && --self.roots == 0) self.updateStrength();
}

bool Object::isRooted() const { return Wrapper::of(this).roots > 0; }

void Object::incRef() { ++Wrapper::of(this).references; }

void Object::decRef() {
  Wrapper& self = Wrapper::of(this);
  if (self.references > 0) --self.references;
  self.releaseIfUnused();
}

unsigned Object::getRefCount() const {
  return static_cast<unsigned>(Wrapper::of(this).references + Wrapper::of(this).holders);
}

void Object::setPrivateData(void* data) {
  Wrapper& self = Wrapper::of(this);
  if (!self.isAlive()) return;
  clearPrivateData();
  self.native = data;
  self.runtime->wrappers.tie(self);
  if (data != nullptr) self.runtime->wrappers.map(self);
}

void Object::setPrivateData(std::shared_ptr<void> data) {
  setPrivateData(data.get());
  if (Wrapper::of(this).isAlive()) Wrapper::of(this).owner = std::move(data);
}

void Object::setPrivateObject(PrivateObjectBase* given) {
  std::unique_ptr<PrivateObjectBase> adopted(given);
  if (!adopted) return clearPrivateData();
  adopted->owner ? setPrivateData(std::shared_ptr<void>(adopted->owner, adopted->data)) : setPrivateData(adopted->data);
  adopted->owner.reset();
  adopted->holder = this;
  Wrapper::of(this).privateObject = std::move(adopted);
}

PrivateObjectBase* Object::getPrivateObject() const {
  Wrapper& self = Wrapper::of(this);
  if (self.native == nullptr) return nullptr;
  if (!self.privateObject) {
    self.privateObject = std::make_unique<PrivateObjectBase>(PrivateObjectBase{self.native, nullptr, nullptr, &self});
  }
  return self.privateObject.get();
}

void PrivateObjectBase::tryAllowDestroyInGC() {
  std::shared_ptr<void>& present = holder != nullptr ? Wrapper::of(holder).owner : owner;
  if (!present && destroy != nullptr) present.reset(data, destroy);
}

void* Object::getPrivateData() const { return Wrapper::of(this).native; }

void Object::clearPrivateData(bool clearMapping) {
  Wrapper& self = Wrapper::of(this);
  if (self.native == nullptr) return;
  if (clearMapping) self.runtime->wrappers.unmap(self);
  if (!clearMapping) self.runtime->wrappers.byPointer();  // It is entered now, while its pointer is known.
  self.native = nullptr;
  self.owner.reset();
  self.privateObject.reset();
}

std::shared_ptr<void> Object::getPrivateOwner() const { return Wrapper::of(this).owner; }

Class* Object::getClass() const { return Wrapper::of(this).cls; }

void Object::setFinalizer(NativeFunction finalizer) {
  Wrapper::of(this).finalizer = finalizer ? std::make_shared<NativeFunction>(std::move(finalizer)) : nullptr;
}

Object* Object::getObjectWithPtr(void* pointer) {
  const auto entry = NativePtrToObjectMap::find(pointer);
  if (entry == NativePtrToObjectMap::end()) return nullptr;
  entry->second->incRef();
  return entry->second;
}

NativePtrToObjectMap::Map& NativePtrToObjectMap::instance() { return V8Runtime::current().wrappers.byPointer(); }

}  // namespace se
