#include <jsb/Error.h>

#include <algorithm>
#include <pugixml.hpp>

#include "runtime/base/Text.h"
#include "runtime/plist/Plist.h"
#include "runtime/plist/Scalars.h"

namespace jsb::plist {
namespace {

/// Comments and CDATA sections split an element's text into several nodes.
std::string textOf(pugi::xml_node element) {
  std::string text = element.value();
  for (pugi::xml_node part = element.first_child(); part; part = part.next_sibling()) text += part.value();
  return text;
}

class XmlReader {
 public:
  explicit XmlReader(std::string_view bytes) : _bytes(bytes) {}

  Value read() {
    const pugi::xml_parse_result parsed =
        _document.load_buffer(_bytes.data(), _bytes.size(), pugi::parse_default | pugi::parse_embed_pcdata);
    _offsetsAreBytes = parsed.encoding == pugi::encoding_utf8;
    if (parsed.status == pugi::status_no_document_element) throw Error("it is not an XML or binary property list");
    if (!parsed) fail(parsed.offset, concat("malformed XML: ", parsed.description()));

    const pugi::xml_node root = _document.document_element();
    if (std::string_view(root.name()) != "plist") return readValue(root, 0);
    if (!root.first_child()) fail(root.offset_debug(), "<plist> holds no value");
    return readValue(root.first_child(), 0);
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
    for (pugi::xml_node item = array.first_child(); item; item = item.next_sibling()) {
      vector.push_back(readValue(item, depth));
    }
    return vector;
  }

  /// A key with no value is skipped: Cocos writes one for each null.
  ValueMap readDictionary(pugi::xml_node dictionary, int depth) const {
    checkContainer(dictionary, depth);
    ValueMap map;
    pugi::xml_node key;
    for (pugi::xml_node item = dictionary.first_child(); item; item = item.next_sibling()) {
      if (std::string_view(item.name()) == "key") {
        key = item;
        continue;
      }
      if (!key) fail(item.offset_debug(), "a value in a <dict> has no <key>");
      // Tools write keys in order, so the end is nearly always the right place.
      map.insert_or_assign(map.end(), textOf(std::exchange(key, {})), readValue(item, depth));
    }
    return map;
  }

  void checkContainer(pugi::xml_node container, int depth) const {
    checkNesting(depth);
    if (*container.value() != '\0') fail(container.offset_debug(), "text stands where a value should");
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
