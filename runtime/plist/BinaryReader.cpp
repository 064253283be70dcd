#include <jsb/Error.h>
#include <plist/plist.h>

#include <cstdlib>

#include "runtime/base/Handle.h"
#include "runtime/plist/BinaryGuard.h"
#include "runtime/plist/Plist.h"

namespace jsb::plist {
namespace {

Value fromNode(plist_t node);

template <class Result>
Result scalarOf(plist_t node, void (*get)(plist_t, Result*)) {
  Result result{};
  get(node, &result);
  return result;
}

/// For what libplist's getters lose, and its XML keeps: an integer's sign, and a date beyond 32 bits of seconds.
Value throughXml(plist_t node) {
  char* xml = nullptr;
  uint32_t size = 0;
  plist_to_xml(node, &xml, &size);
  const Handle<char, std::free> owner(xml);
  return readXml({xml, size});
}

Value fromInteger(plist_t node) {
  const auto integer = static_cast<int64_t>(scalarOf(node, plist_get_uint_val));
  return integer >= 0 ? Value(integer) : throughXml(node);
}

/// The XML has whole seconds, rounded towards 2001.
Value fromDate(plist_t node) {
  using namespace std::chrono;
  int32_t wrappedSeconds = 0;
  int32_t micros = 0;
  plist_get_date_val(node, &wrappedSeconds, &micros);
  const ValueDate whole = throughXml(node).asDate();
  const auto fraction = round<milliseconds>(microseconds(micros));
  return whole < sys_days(2001y / January / 1) ? whole - fraction : whole + fraction;
}

template <class Bytes>
Value fromBytes(plist_t node, const char* (*get)(plist_t, uint64_t*)) {
  uint64_t size = 0;
  const char* bytes = get(node, &size);
  return Bytes(bytes, bytes + size);
}

Value fromArray(plist_t node) {
  const Handle<void, std::free> iterator(scalarOf(node, plist_array_new_iter));
  ValueVector vector;
  for (plist_t item = nullptr; plist_array_next_item(node, iterator.get(), &item), item != nullptr;) {
    vector.push_back(fromNode(item));
  }
  return vector;
}

Value fromDictionary(plist_t node) {
  const Handle<void, std::free> iterator(scalarOf(node, plist_dict_new_iter));
  ValueMap map;
  while (true) {
    char* key = nullptr;
    plist_t item = nullptr;
    plist_dict_next_item(node, iterator.get(), &key, &item);
    const Handle<char, std::free> owner(key);
    if (item == nullptr) return map;
    map.insert_or_assign(map.end(), key, fromNode(item));
  }
}

Value fromNode(plist_t node) {
  switch (plist_get_node_type(node)) {
    case PLIST_BOOLEAN:
      return scalarOf(node, plist_get_bool_val) != 0;
    case PLIST_UINT:
      return fromInteger(node);
    case PLIST_REAL:
      return scalarOf(node, plist_get_real_val);
    case PLIST_STRING:
      return fromBytes<std::string>(node, plist_get_string_ptr);
    case PLIST_DATA:
      return fromBytes<ValueBytes>(node, plist_get_data_ptr);
    case PLIST_DATE:
      return fromDate(node);
    case PLIST_ARRAY:
      return fromArray(node);
    case PLIST_DICT:
      return fromDictionary(node);
    case PLIST_UID:
      return ValueMap{{"CF$UID", scalarOf(node, plist_get_uid_val)}};
    default:
      return {};
  }
}

}  // namespace

Value readBinary(std::string_view bytes) {
  checkBinaryBounds(bytes);
  plist_t root = nullptr;
  plist_from_bin(bytes.data(), static_cast<uint32_t>(bytes.size()), &root);
  const Handle<void, plist_free> owner(root);
  if (root == nullptr) throw Error("the binary property list is damaged, or of a version other than 00");
  return fromNode(root);
}

}  // namespace jsb::plist
