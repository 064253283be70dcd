#include <jsb/Error.h>

#include "runtime/base/Base64.h"
#include "runtime/base/Text.h"
#include "runtime/plist/Plist.h"
#include "runtime/plist/Scalars.h"

namespace jsb::plist {
namespace {

constexpr std::string_view kProlog =
    "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
    "<!DOCTYPE plist PUBLIC \"-//Apple//DTD PLIST 1.0//EN\" \"http://www.apple.com/DTDs/PropertyList-1.0.dtd\">\n"
    "<plist version=\"1.0\">\n";
constexpr size_t kMinorVersionAt = kProlog.find("1.0") + 2;
constexpr size_t kIndent = 4;

struct Character {
  int code;
  size_t size;  ///< In UTF-8.
};

/// The character at the start of `text`, if a reader would refuse it or make it a line feed when it stands literally.
std::optional<Character> leadingControl(std::string_view text) {
  const int first = static_cast<uint8_t>(text[0]);
  const int second = text.size() > 1 ? static_cast<uint8_t>(text[1]) : 0;
  if ((first < ' ' && first != '\t' && first != '\n') || first == 0x7F) return Character{first, 1};
  if (first == 0xC2 && second >= 0x80 && second <= 0x9F) return Character{second, 2};
  if (text.starts_with("\u2028")) return Character{0x2028, 3};
  return std::nullopt;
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
      writeElement("key", escapeText(key), depth + 1);
      writeValue(value, depth + 1);
    }
    writeLine("</dict>", depth);
  }

  /// Readers drop text that is all space, so that becomes references too. pugixml's writer leaves it, and CR, literal.
  std::string escapeText(std::string_view text) {
    const bool isAllSpace = text.find_first_not_of(" \t\r\n") == std::string_view::npos;
    std::string escaped;
    for (size_t i = 0; i < text.size(); ++i) {
      if (const std::optional<Character> control = leadingControl(text.substr(i))) {
        escaped += referenceTo(control->code);
        i += control->size - 1;
      } else if (isAllSpace) {
        escaped += referenceTo(text[i]);
      } else if (text[i] == '&') {
        escaped += "&amp;";
      } else if (text[i] == '<') {
        escaped += "&lt;";
      } else if (text[i] == '>') {
        escaped += "&gt;";
      } else {
        escaped += text[i];
      }
    }
    return escaped;
  }

  /// A phone saves control characters and reads them back. XML 1.0 has no way to hold them, so the file becomes 1.1.
  std::string referenceTo(int code) {
    if (code == 0) throw Error("a string holds a NUL character, which XML cannot carry");
    if (code < ' ' && code != '\t' && code != '\n' && code != '\r') _xml[kMinorVersionAt] = '1';
    return concat("&#", code, ';');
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
