#include <jsb/sebind/FileTypes.h>

#include <algorithm>
#include <cmath>

#include "runtime/base/Numbers.h"
#include "runtime/base/Text.h"
#include "runtime/plist/Plist.h"
#include "runtime/script/values/Bytes.h"

namespace jsb {
namespace {

// What a script may hand to a writer. An object that is reached twice counts twice, as it would be written twice.
constexpr size_t kMaxScriptValueSize = size_t{256} << 20;
constexpr size_t kSizeOfEachValue = 64;

/// The bytes of a typed array or an ArrayBuffer, borrowed.
std::optional<std::string_view> borrowBytes(const se::Object& object) {
  uint8_t* bytes = nullptr;
  size_t size = 0;
  if (!object.getTypedArrayData(&bytes, &size) && !object.getArrayBufferData(&bytes, &size)) return std::nullopt;
  return std::string_view(reinterpret_cast<const char*>(bytes), size);
}

class PlistFromScript {
 public:
  ValueMap map(se::Object& object) {
    enter(object);
    std::vector<std::string> keys;
    object.getAllKeys(&keys);
    ValueMap members;
    for (const std::string& key : keys) {
      count(key.size());
      members.emplace(key, convert(object.get(key)));
    }
    _ancestors.pop_back();
    return members;
  }

  ValueVector vector(se::Object& array) {
    enter(array);
    uint32_t length = 0;
    array.getArrayLength(&length);
    count(length * kSizeOfEachValue);
    ValueVector items;
    se::Value item;
    for (uint32_t i = 0; i < length && array.getArrayElement(i, &item); ++i) items.push_back(convert(item));
    _ancestors.pop_back();
    return items;
  }

  Value convert(const se::Value& value) {
    switch (value.getType()) {
      case se::Value::Type::Boolean:
        return value.toBoolean();
      case se::Value::Type::Number:
        return value.toNumber();
      case se::Value::Type::BigInt:
      case se::Value::Type::String:
        count(value.toString().size());
        return value.toString();
      case se::Value::Type::Object:
        return convertObject(*value.toObject());
      default:
        return {};
    }
  }

 private:
  Value convertObject(se::Object& object) {
    if (object.isArray()) return vector(object);
    if (const std::optional<std::string_view> bytes = borrowBytes(object)) {
      count(bytes->size());
      return ValueBytes(bytes->begin(), bytes->end());
    }
    const std::optional<double> date = object.getDateValue();
    if (!date) return map(object);
    if (std::isnan(*date)) throw se::TypeError("the value holds an invalid Date");
    return ValueDate(std::chrono::milliseconds(static_cast<int64_t>(*date)));
  }

  void enter(se::Object& container) {
    if (std::any_of(_ancestors.begin(), _ancestors.end(), [&](se::Object* a) { return container.strictEquals(a); })) {
      throw se::TypeError("the value is cyclic: it holds itself");
    }
    _ancestors.push_back(&container);
    plist::checkNesting(static_cast<int>(_ancestors.size()));
  }

  void count(size_t size) {
    _size += size + kSizeOfEachValue;
    if (_size > kMaxScriptValueSize) {
      throw se::RangeError(concat("the value is over the limit of ", describeSize(kMaxScriptValueSize)));
    }
  }

  std::vector<se::Object*> _ancestors;
  size_t _size = 0;
};

}  // namespace
}  // namespace jsb

namespace sebind {

jsb::Data Converter<jsb::Data>::from(const se::Value& value) {
  const std::optional<std::string_view> bytes = value.isObject() ? jsb::borrowBytes(*value.toObject()) : std::nullopt;
  if (!bytes) throw Mismatch("a typed array or an ArrayBuffer", value);
  return jsb::Data(*bytes);
}

se::Value Converter<jsb::Data>::toArrayBuffer(jsb::Data data) {
  const ssize_t size = data.getSize();
  return se::adoptAsArrayBuffer(data.takeBuffer(), size);
}

se::Value Converter<jsb::Data>::to(jsb::Data data) {
  const ssize_t size = data.getSize();
  return size > 0 ? se::adoptAsUint8Array(data.takeBuffer(), size) : se::Value::Null;
}

jsb::Value Converter<jsb::Value>::from(const se::Value& value) { return jsb::PlistFromScript().convert(value); }

se::Value Converter<jsb::Value>::to(const jsb::Value& value) {
  using Type = jsb::Value::Type;
  switch (value.getType()) {
    case Type::BOOLEAN:
      return se::Value(value.asBool());
    case Type::INTEGER:
    case Type::DOUBLE:
      return se::Value(value.asDouble());
    case Type::STRING:
      return se::Value(value.asString());
    case Type::DATA:
      return se::Value::adopt(se::Object::createTypedArray(se::Object::TypedArrayType::UINT8, value.asBytes().data(),
                                                           value.asBytes().size()));
    case Type::DATE:
      return se::Value::adopt(se::Object::createDate(static_cast<double>(value.asDate().time_since_epoch().count())));
    case Type::VECTOR:
      return toValue(value.asValueVector());
    case Type::MAP:
      return toValue(value.asValueMap());
    case Type::INT_KEY_MAP:
      return toValue(value.asIntKeyMap());
    default:
      return se::Value::Null;
  }
}

jsb::ValueMap Converter<jsb::ValueMap>::from(const se::Value& value) {
  if (!value.isObject()) throw Mismatch("an object", value);
  return jsb::PlistFromScript().map(*value.toObject());
}

se::Value Converter<jsb::ValueMap>::to(const jsb::ValueMap& map) {
  return detail::MapConverter<jsb::ValueMap>::to(map);
}

jsb::ValueMapIntKey Converter<jsb::ValueMapIntKey>::from(const se::Value& value) {
  jsb::ValueMapIntKey map;
  for (auto& [key, member] : fromValue<jsb::ValueMap>(value)) {
    if (const auto number = jsb::parseNumber<int>(key)) map.emplace(*number, std::move(member));
  }
  return map;
}

se::Value Converter<jsb::ValueMapIntKey>::to(const jsb::ValueMapIntKey& map) {
  se::Value object = makeObject();
  for (const auto& [key, member] : map) object.toObject()->defineOwnProperty(std::to_string(key), toValue(member));
  return object;
}

jsb::ValueVector Converter<jsb::ValueVector>::from(const se::Value& value) {
  if (!value.isObject() || !value.toObject()->isArray()) throw Mismatch("an array", value);
  return jsb::PlistFromScript().vector(*value.toObject());
}

se::Value Converter<jsb::ValueVector>::to(const jsb::ValueVector& vector) {
  return detail::ListConverter<jsb::Value>::to(vector);
}

}  // namespace sebind
