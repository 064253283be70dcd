#include <jsb/Error.h>

#include "runtime/base/Base64.h"
#include "runtime/base/Text.h"
#include "runtime/plist/Plist.h"
#include "runtime/plist/Scalars.h"
#include "runtime/plist/XmlText.h"

namespace jsb::plist {
namespace {

constexpr std::string_view kProlog =
    "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
    "<!DOCTYPE plist PUBLIC \"-//Apple//DTD PLIST 1.0//EN\" \"http://www.apple.com/DTDs/PropertyList-1.0.dtd\">\n"
    "<plist version=\"1.0\">\n";
constexpr size_t kIndent = 4;

/// A literal CR would be read as a line feed. Cocos drops text that is all space, unless it is spelled as references.
std::string escapeText(std::string_view text) {
  const bool isAllSpace = text.find_first_not_of(" \t\r\n") == std::string_view::npos;
  std::string escaped;
  for (const char character : text) {
    if (isAllSpace || character == '\r') {
      escaped += concat("&#", int{character}, ';');
    } else if (character == '&') {
      escaped += "&amp;";
    } else if (character == '<' || character == '>') {
      escaped += character == '<' ? "&lt;" : "&gt;";
    } else {
      escaped += character;
    }
  }
  return escaped;
}

class XmlWriter {
 public:
  template <class Container>
  std::string write(const Container& root) && {
    writeContainer(root, 1);
    return std::move(_xml += "</plist>\n");
  }

 private:
  void writeValue(const Value& value, int depth) {
    switch (value.getType()) {
      case Value::Type::BOOLEAN:
        return writeLine(value.asBool() ? "<true/>" : "<false/>", depth);
      case Value::Type::INTEGER:
        return writeElement("integer", value.asString(), depth);
      case Value::Type::DOUBLE:
        return writeElement("real", value.asString(), depth);
      case Value::Type::STRING:
        return writeText("string", value.asString(), depth);
      case Value::Type::DATA:
        return writeElement(
            "data", encodeBase64({reinterpret_cast<const char*>(value.asBytes().data()), value.asBytes().size()}),
            depth);
      case Value::Type::DATE:
        return writeElement("date", formatDate(value.asDate()), depth);
      case Value::Type::VECTOR:
        return writeContainer(value.asValueVector(), depth);
      case Value::Type::MAP:
        return writeContainer(value.asValueMap(), depth);
      case Value::Type::INT_KEY_MAP:
        throw Error("a property list cannot hold a map with whole numbers as keys");
      default:
        return;
    }
  }

  void writeContainer(const ValueVector& vector, int depth) {
    checkNesting(depth);
    writeLine("<array>", depth);
    for (const Value& item : vector) writeValue(item, depth + 1);
    writeLine("</array>", depth);
  }

  void writeContainer(const ValueMap& map, int depth) {
    checkNesting(depth);
    writeLine("<dict>", depth);
    for (const auto& [key, value] : map) {
      if (value.isNull()) continue;
      writeText("key", key, depth + 1);
      writeValue(value, depth + 1);
    }
    writeLine("</dict>", depth);
  }

  void writeText(std::string_view tag, std::string_view text, int depth) {
    if (text.find('\0') != std::string_view::npos)
      throw Error("a string holds a NUL character, which XML cannot carry");
    const std::string fitted = fittedToXml(text);
    const std::string exact = fitted == text ? "" : concat(' ', kExactAttribute, "=\"", encodeBase64(text), '"');
    writeLine(concat('<', tag, exact, '>', escapeText(fitted), "</", tag, '>'), depth);
  }

  void writeElement(std::string_view tag, std::string_view text, int depth) {
    writeLine(concat('<', tag, '>', text, "</", tag, '>'), depth);
  }

  void writeLine(std::string_view line, int depth) { _xml.append(depth * kIndent, ' ').append(line) += '\n'; }

  std::string _xml{kProlog};
};

}  // namespace

std::string writeXml(const ValueMap& map) { return XmlWriter().write(map); }

std::string writeXml(const ValueVector& vector) { return XmlWriter().write(vector); }

}  // namespace jsb::plist
