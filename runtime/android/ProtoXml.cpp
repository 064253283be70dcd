#include "runtime/android/CompiledXml.h"
#include "runtime/android/Protocol.h"
#include "runtime/base/Text.h"

namespace jsb::android {
namespace {

enum NodeField : std::uint8_t { kNodeElement = 1, kNodeText = 2 };
enum ElementField : std::uint8_t { kElementName = 3, kElementAttribute = 4, kElementChild = 5 };
enum AttributeField : std::uint8_t {
  kAttributeNamespace = 1,
  kAttributeName = 2,
  kAttributeText = 3,
  kAttributeId = 5,
  kAttributeCompiled = 6
};

void addProtoAttribute(const Message& attribute, pugi::xml_node element) {
  std::string name = attributeName(numberIn(attribute, kAttributeId));
  if (name.empty() && textIn(attribute, kAttributeNamespace).empty()) name = textIn(attribute, kAttributeName);
  if (name.empty()) return;
  const std::vector<Message> compiled = messagesIn(attribute, kAttributeCompiled);
  const std::string value = compiled.empty() ? "" : textOfItem(compiled.front());
  element.append_attribute(name.c_str()) = (value.empty() ? textIn(attribute, kAttributeText) : value).c_str();
}

void addProtoNode(const Message& node, pugi::xml_node parent, int depth) {
  if (depth > kDeepestElement) throw Error(concat("it is nested more than ", kDeepestElement, " deep"));
  if (const std::string text = textIn(node, kNodeText); !text.empty()) parent.text() = text.c_str();
  for (const Message& element : messagesIn(node, kNodeElement)) {
    const pugi::xml_node added = parent.append_child(textIn(element, kElementName).c_str());
    for (const Message& attribute : messagesIn(element, kElementAttribute)) addProtoAttribute(attribute, added);
    for (const Message& child : messagesIn(element, kElementChild)) addProtoNode(child, added, depth + 1);
  }
}

}  // namespace

void readProtoXml(std::string_view bytes, pugi::xml_node document) {
  readMessage(bytes, "form of XML", [&](const Message& root) { addProtoNode(root, document, 1); });
}

}  // namespace jsb::android
