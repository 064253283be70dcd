#include <jsb/Error.h>

#include "runtime/base/Text.h"
#include "runtime/plist/Plist.h"
#include "runtime/plist/Scalars.h"

namespace jsb::plist {
namespace {

constexpr std::string_view kProlog =
    "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
    "<!DOCTYPE plist PUBLIC \"-//Apple//DTD PLIST 1.0//EN\" \"http://www.apple.com/DTDs/PropertyList-1.0.dtd\">\n"
    "<plist version=\"1.0\">\n";
constexpr size_t kIndent = 4;

/// Readers turn a literal CR into LF and drop text that is all space, so both become character references.
/// pugixml's writer leaves them literal.
std::string escapeText(std::string_view text) {
  const bool isAllSpace = text.find_first_not_of(" \t\r\n") == std::string_view::npos;
  std::string escaped;
  for (const char c : text) {
    const int code = static_cast<unsigned char>(c);
    if (code == 0) throw Error("a string holds a NUL character, which XML cannot carry");
    if (c == '&') {
      escaped += "&amp;";
    } else if (c == '<') {
      escaped += "&lt;";
    } else if (c == '>') {
      escaped += "&gt;";
    } else if (isAllSpace || (code < ' ' && c != '\t' && c != '\n')) {
      escaped += concat("&#", code, ';');
    } else {
      escaped += c;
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
        return writeElement("string", escapeText(value.asString()), depth);
      case Value::Type::DATA:
        return writeElement("data", formatBase64(value.asBytes()), depth);
      case Value::Type::DATE:
        return writeElement("date", formatDate(value.asDate()), depth);
      case Value::Type::VECTOR:
        return writeContainer(value.asValueVector(), depth);
      case Value::Type::MAP:
        return writeContainer(value.asValueMap(), depth);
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
      writeElement("key", escapeText(key), depth + 1);
      writeValue(value, depth + 1);
    }
    writeLine("</dict>", depth);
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
