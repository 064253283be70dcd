#pragma once

#include <jsb/Error.h>

#include <protozero/pbf_reader.hpp>
#include <string>
#include <vector>

// The messages of aapt2's Resources.proto, of which an AAB's XML and its table of resources are made.
namespace jsb::android {

using Message = protozero::pbf_reader;

/// Each message that the field holds.
std::vector<Message> messagesIn(Message message, std::uint32_t field);
/// A field that is absent gives "" or 0.
std::string textIn(Message message, std::uint32_t field);
std::uint32_t numberIn(Message message, std::uint32_t field);

/// What an Item holds, as `textOfValue` words it; a file gives its path. Any other kind gives "".
std::string textOfItem(const Message& item);

/// Turns what the library throws into a jsb::Error. `kind` is what the bytes should have been.
template <class Read>
void readMessage(std::string_view bytes, const std::string& kind, const Read& read) {
  try {
    read(Message(bytes.data(), bytes.size()));
  } catch (const protozero::end_of_buffer_exception&) {
    throw Error("it is cut short, or is no " + kind);
  } catch (const protozero::exception&) {
    throw Error("it is no " + kind);
  }
}

}  // namespace jsb::android
