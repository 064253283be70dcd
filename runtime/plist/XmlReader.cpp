#include <jsb/Error.h>

#include <algorithm>
#include <new>
#include <pugixml.hpp>

#include "runtime/base/Base64.h"
#include "runtime/base/Text.h"
#include "runtime/plist/Plist.h"
#include "runtime/plist/Scalars.h"
#include "runtime/plist/XmlText.h"

namespace jsb::plist {
namespace {

/// Each tag costs over 64 bytes of memory, however short it is. The largest value that a script may write has fewer.
constexpr ptrdiff_t kMaxTags = 20'000'000;

void checkTagCount(std::string_view bytes) {
  if (std::ssize(bytes) > kMaxTags && std::count(bytes.begin(), bytes.end(), '<') > kMaxTags) {
    throw Error(concat("it has more tags than the limit of ", kMaxTags));
  }
}

/// White space counts in a string, and not between values.
pugi::xml_node skipBlanks(pugi::xml_node node) {
  while (node.type() == pugi::node_pcdata && isBlank(node.value())) node = node.next_sibling();
  return node;
}

pugi::xml_node firstItemOf(pugi::xml_node container) { return skipBlanks(container.first_child()); }
pugi::xml_node itemAfter(pugi::xml_node item) { return skipBlanks(item.next_sibling()); }

class XmlReader {
 public:
  explicit XmlReader(std::string_view bytes) : _bytes(bytes) {}

  Value read() {
    checkTagCount(_bytes);
    const pugi::xml_parse_result parsed = _document.load_buffer(
        _bytes.data(), _bytes.size(), pugi::parse_default | pugi::parse_embed_pcdata | pugi::parse_ws_pcdata);
    _offsetsAreBytes = parsed.encoding == pugi::encoding_utf8;
    if (parsed.status == pugi::status_no_document_element) throw Error("it is not an XML or binary property list");
    if (parsed.status == pugi::status_out_of_memory) throw std::bad_alloc();
    if (!parsed) fail(parsed.offset, concat("malformed XML: ", parsed.description()));

    const pugi::xml_node root = _document.document_element();
    if (std::string_view(root.name()) != "plist") return readValue(root, 0);
    const pugi::xml_node value = firstItemOf(root);
    if (!value) fail(root.offset_debug(), "<plist> holds no value");
    if (const pugi::xml_node second = itemAfter(value); second.type() == pugi::node_element) {
      fail(second.offset_debug(), "<plist> holds more than one value");
    }
    return readValue(value, 0);
  }

 private:
  Value readValue(pugi::xml_node element, int depth) const {
    const std::string_view tag = element.name();
    if (tag == "string") return textOf(element);
    if (tag == "dict") return readDictionary(element, depth + 1);
    if (tag == "array") return readArray(element, depth + 1);
    if (tag == "true" || tag == "false") return tag == "true";
    if (tag == "integer") return require(parseInteger(textOf(element).c_str()), element);
    if (tag == "real") return require(parseReal(textOf(element).c_str()), element);
    if (tag == "date") return require(parseDate(textOf(element).c_str()), element);
    if (tag == "data") return require(parseBase64(textOf(element)), element);
    fail(element.offset_debug(),
         tag.empty() ? "text stands where a value should" : concat('<', tag, "> is not a value"));
  }

  ValueVector readArray(pugi::xml_node array, int depth) const {
    checkContainer(array, depth);
    ValueVector vector;
    for (pugi::xml_node item = firstItemOf(array); item; item = itemAfter(item)) {
      vector.push_back(readValue(item, depth));
    }
    return vector;
  }

  /// A key with no value is skipped: Cocos writes one for each null.
  ValueMap readDictionary(pugi::xml_node dictionary, int depth) const {
    checkContainer(dictionary, depth);
    ValueMap map;
    // Tools write keys in order, by letter or by number, so each nearly always belongs just after the one before.
    auto place = map.end();
    pugi::xml_node key;
    for (pugi::xml_node item = firstItemOf(dictionary); item; item = itemAfter(item)) {
      if (std::string_view(item.name()) == "key") {
        key = item;
        continue;
      }
      if (!key) fail(item.offset_debug(), "a value in a <dict> has no <key>");
      const auto member = map.insert_or_assign(place, textOf(std::exchange(key, {})), readValue(item, depth));
      // Stepping on from the last member would climb the whole tree.
      place = member == std::prev(map.end()) ? map.end() : std::next(member);
    }
    return map;
  }

  /// Comments and CDATA sections split an element's text into several nodes.
  std::string textOf(pugi::xml_node element) const {
    std::string text = element.value();
    for (pugi::xml_node part = element.first_child(); part; part = part.next_sibling()) {
      if (part.type() == pugi::node_element) {
        fail(part.offset_debug(), concat('<', part.name(), "> stands inside <", element.name(), ">; write < as &lt;"));
      }
      text += part.value();
    }
    const pugi::xml_attribute attribute = element.attribute(kExactAttribute);
    const std::optional<std::string> exact = attribute ? decodeBase64(attribute.value()) : std::nullopt;
    // Once someone has edited the text, the attribute is out of date.
    return exact && fittedToXml(*exact) == text ? *exact : text;
  }

  void checkContainer(pugi::xml_node container, int depth) const {
    checkNesting(depth);
    if (!isBlank(container.value())) fail(container.offset_debug(), "text stands where a value should");
  }

  template <class Scalar>
  Value require(std::optional<Scalar> parsed, pugi::xml_node element) const {
    constexpr size_t kQuoted = 40;
    if (parsed) return std::move(*parsed);
    fail(element.offset_debug(),
         concat('"', textOf(element).substr(0, kQuoted), "\" is not a valid <", element.name(), '>'));
  }

  [[noreturn]] void fail(ptrdiff_t offset, const std::string& cause) const {
    if (!_offsetsAreBytes || offset < 0) throw Error(cause);
    const std::string_view before = _bytes.substr(0, offset);
    throw Error(concat("line ", std::count(before.begin(), before.end(), '\n') + 1, ": ", cause));
  }

  std::string_view _bytes;
  pugi::xml_document _document;
  bool _offsetsAreBytes = false;
};

}  // namespace

Value readXml(std::string_view bytes) { return XmlReader(bytes).read(); }

}  // namespace jsb::plist
