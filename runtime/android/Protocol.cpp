#include "runtime/android/Protocol.h"

#include "runtime/base/Text.h"

namespace jsb::android {

using protozero::pbf_wire_type;

std::vector<Message> messagesIn(Message message, std::uint32_t field) {
  std::vector<Message> found;
  while (message.next(field, pbf_wire_type::length_delimited)) found.push_back(message.get_message());
  return found;
}

std::string textIn(Message message, std::uint32_t field) {
  return message.next(field, pbf_wire_type::length_delimited) ? message.get_string() : "";
}

std::uint32_t numberIn(Message message, std::uint32_t field) {
  return message.next(field, pbf_wire_type::varint) ? message.get_uint32() : 0;
}

std::string textOfItem(const Message& item) {
  enum ItemField : std::uint8_t { kReference = 1, kString = 2, kRawString = 3, kFile = 5, kPrimitive = 7 };
  constexpr std::uint32_t kReferenceId = 2;
  if (const auto found = messagesIn(item, kReference); !found.empty())
    return concat('@', static_cast<std::int32_t>(numberIn(found.front(), kReferenceId)));
  for (const ItemField field : {kString, kRawString, kFile}) {
    if (const auto found = messagesIn(item, field); !found.empty()) return textIn(found.front(), 1);
  }
  auto primitives = messagesIn(item, kPrimitive);
  const bool isWhole =
      !primitives.empty() && primitives.front().next() && primitives.front().has_wire_type(pbf_wire_type::varint);
  return isWhole ? concat(primitives.front().get_int32()) : "";
}

}  // namespace jsb::android
