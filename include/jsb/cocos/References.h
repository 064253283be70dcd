#pragma once

// Objects that count their references, and the pointer and the containers that hold one.

#include <jsb/cocos/Macros.h>
#include <jsb/jsb_global.h>

#include <algorithm>
#include <unordered_map>

namespace JSB_COCOS_NAMESPACE {

/// Counts its references, and deletes itself with the last.
class Ref {
 public:
  Ref() = default;
  Ref(const Ref&) {}
  Ref& operator=(const Ref&) { return *this; }  // NOLINT(bugprone-unhandled-self-assignment): the count stays.
  virtual ~Ref() = default;

  void retain() { ++_references; }
  void release() {
    if (--_references == 0) delete this;
  }
  /// Releases it in the next frame.
  Ref* autorelease() {
    const auto due = std::make_shared<Release>();
    if (jsb_post([due] {})) due->target = this;
    return this;
  }
  unsigned getReferenceCount() const { return _references; }

 protected:
  explicit Ref(unsigned references) : _references(references) {}

 private:
  /// Acts in its destructor, so that a restart which drops the posted work still releases.
  struct Release {
    ~Release() { CC_SAFE_RELEASE(target); }
    Ref* target = nullptr;
  };

  unsigned _references = 1;
};

/// Creator 2 knows it as RefPtr.
template <class T>
class IntrusivePtr {
 public:
  using element_type = T;

  IntrusivePtr() = default;
  IntrusivePtr(T* target) : _target(target) { CC_SAFE_RETAIN(_target); }
  IntrusivePtr(const IntrusivePtr& other) : IntrusivePtr(other.get()) {}
  template <class Derived>
  IntrusivePtr(const IntrusivePtr<Derived>& other) : IntrusivePtr(other.get()) {}
  IntrusivePtr(IntrusivePtr&& other) noexcept { swap(other); }
  IntrusivePtr& operator=(IntrusivePtr other) noexcept { return swap(other), *this; }
  ~IntrusivePtr() { CC_SAFE_RELEASE(_target); }

  T* get() const { return _target; }
  T* operator->() const { return _target; }
  T& operator*() const { return *_target; }
  operator T*() const { return _target; }
  void reset(T* target = nullptr) { *this = target; }
  void swap(IntrusivePtr& other) noexcept { std::swap(_target, other._target); }

 private:
  T* _target = nullptr;
};

/// A list of pointers, with a reference to each. Creator 3 knows it as RefVector.
template <class T>
class Vector : std::vector<T> {
  using List = std::vector<T>;

 public:
  using List::at, List::back, List::begin, List::cbegin, List::cend, List::empty, List::end, List::front, List::rbegin,
      List::rend, List::reserve;
  using typename List::const_iterator, typename List::iterator, typename List::value_type;

  Vector() = default;
  explicit Vector(ssize_t capacity) { reserve(capacity); }
  Vector(std::initializer_list<T> objects) : List(objects) { retainAll(); }
  Vector(const Vector& other) : List(other) { retainAll(); }
  Vector(Vector&&) noexcept = default;
  Vector& operator=(Vector other) noexcept { return List::swap(other), *this; }
  ~Vector() { clear(); }

  ssize_t size() const { return static_cast<ssize_t>(List::size()); }
  const_iterator find(T object) const { return std::find(begin(), end(), object); }
  bool contains(T object) const { return find(object) != end(); }
  ssize_t getIndex(T object) const { return contains(object) ? find(object) - begin() : -1; }

  void insert(ssize_t index, T object) { List::insert(begin() + index, object), object->retain(); }
  void pushBack(T object) { insert(size(), object); }
  iterator erase(const_iterator position) {
    T object = *position;
    const iterator next = List::erase(position);
    return object->release(), next;
  }
  iterator erase(ssize_t index) { return erase(begin() + index); }
  void eraseObject(T object, bool removeAll = false) {
    for (bool goesOn = true; goesOn && contains(object); goesOn = removeAll) erase(find(object));
  }
  void popBack() { erase(size() - 1); }
  void clear() {
    while (!empty()) popBack();
  }

 private:
  void retainAll() {
    for (T object : *this) object->retain();
  }
};

/// Likewise by key. Creator 3 knows it as RefMap.
template <class Key, class T>
class Map : std::unordered_map<Key, T> {
  using Table = std::unordered_map<Key, T>;

 public:
  using Table::begin, Table::empty, Table::end, Table::find, Table::reserve;
  using typename Table::const_iterator, typename Table::iterator;

  Map() = default;
  Map(const Map& other) : Table(other) {
    for (const auto& entry : *this) entry.second->retain();
  }
  Map(Map&&) noexcept = default;
  Map& operator=(Map other) noexcept { return Table::swap(other), *this; }
  ~Map() { clear(); }

  ssize_t size() const { return static_cast<ssize_t>(Table::size()); }
  /// Null if there is none.
  T at(const Key& key) const { return Table::contains(key) ? Table::at(key) : nullptr; }
  std::vector<Key> keys() const {
    std::vector<Key> all;
    for (const auto& entry : *this) all.push_back(entry.first);
    return all;
  }

  void insert(const Key& key, T object) {
    object->retain();
    T earlier = std::exchange(Table::operator[](key), object);
    CC_SAFE_RELEASE(earlier);
  }
  iterator erase(const_iterator position) {
    T object = position->second;
    const auto next = Table::erase(position);
    return object->release(), next;
  }
  std::size_t erase(const Key& key) { return Table::contains(key) ? (erase(find(key)), 1) : 0; }
  void clear() {
    while (!empty()) erase(begin());
  }
};

}  // namespace JSB_COCOS_NAMESPACE
