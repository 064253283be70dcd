#include <jsb/Error.h>

#include <protozero/pbf_reader.hpp>

#include "runtime/android/CompiledXml.h"
#include "runtime/base/Text.h"

namespace jsb::android {
namespace {

using protozero::pbf_reader;

constexpr std::uint32_t bytesField(std::uint32_t number) {
  return protozero::tag_and_type(number, protozero::pbf_wire_type::length_delimited);
}

// The fields of XmlNode, XmlElement and XmlAttribute in aapt2's Resources.proto.
constexpr std::uint32_t kNodeElement = 1;
constexpr std::uint32_t kElementName = bytesField(3);
constexpr std::uint32_t kElementAttribute = bytesField(4);
constexpr std::uint32_t kElementChild = bytesField(5);
constexpr std::uint32_t kAttributeText = bytesField(3);
constexpr std::uint32_t kAttributeId = protozero::tag_and_type(5, protozero::pbf_wire_type::varint);
constexpr std::uint32_t kAttributeCompiled = bytesField(6);

/// The digits of an Item that is a Primitive with a whole number or a boolean, or "".
std::string compiledNumber(pbf_reader item) {
  constexpr std::uint32_t kPrimitive = 7;
  if (!item.next(kPrimitive, protozero::pbf_wire_type::length_delimited)) return "";
  pbf_reader primitive = item.get_message();
  return primitive.next() && primitive.has_wire_type(protozero::pbf_wire_type::varint) ? concat(primitive.get_int32())
                                                                                       : "";
}

void addProtoAttribute(pbf_reader attribute, pugi::xml_node element) {
  std::string text;
  std::string number;
  const char* name = nullptr;
  while (attribute.next()) {
    switch (attribute.tag_and_type()) {
      case kAttributeText:
        text = attribute.get_string();
        break;
      case kAttributeId:
        name = attributeName(attribute.get_uint32());
        break;
      case kAttributeCompiled:
        number = compiledNumber(attribute.get_message());
        break;
      default:
        attribute.skip();
    }
  }
  if (name != nullptr) element.append_attribute(name) = (number.empty() ? text : number).c_str();
}

void addProtoNode(pbf_reader node, pugi::xml_node parent, int depth) {
  if (depth > kDeepestElement) throw Error(concat("it is nested more than ", kDeepestElement, " deep"));
  if (!node.next(kNodeElement, protozero::pbf_wire_type::length_delimited)) return;
  pugi::xml_node added = parent.append_child(pugi::node_element);
  for (pbf_reader element = node.get_message(); element.next();) {
    switch (element.tag_and_type()) {
      case kElementName:
        added.set_name(element.get_string().c_str());
        break;
      case kElementAttribute:
        addProtoAttribute(element.get_message(), added);
        break;
      case kElementChild:
        addProtoNode(element.get_message(), added, depth + 1);
        break;
      default:
        element.skip();
    }
  }
}

}  // namespace

void readProtoXml(std::string_view bytes, pugi::xml_node document) {
  try {
    addProtoNode(pbf_reader(bytes.data(), bytes.size()), document, 1);
  } catch (const protozero::end_of_buffer_exception&) {
    throw Error("it is cut short, or is no form of XML");
  } catch (const protozero::exception&) {
    throw Error("it is no form of XML");
  }
}

}  // namespace jsb::android
