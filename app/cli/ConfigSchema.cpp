#include "app/cli/ConfigKeys.h"

namespace jsb {
namespace {

using SchemaJson = nlohmann::ordered_json;

SchemaJson schemaOfDevices() {
  return SchemaJson::parse(R"({
    "description": "Every test file runs once under each of these, and --device names one",
    "type": ["array", "object"],
    "items": {"$ref": "#/definitions/device", "required": ["name"]},
    "additionalProperties": {"$ref": "#/definitions/device"}
  })");
}

SchemaJson schemaOfDevice() {
  return SchemaJson::parse(R"({
    "type": "object",
    "additionalProperties": false,
    "properties": {
      "name": {"type": "string"},
      "screen": {"type": ["string", "object"], "description": "Such as 720x1280"},
      "language": {"type": "string", "description": "Such as zh-CN"},
      "platform": {"enum": ["android", "ios", "ipad", "windows", "macos", "linux"]},
      "seed": {"type": "integer", "minimum": 0},
      "safeArea": {
        "type": ["object", "string"],
        "propertyNames": {"enum": ["top", "right", "bottom", "left"]},
        "additionalProperties": {"type": "integer", "minimum": 0}
      }
    }
  })");
}

}  // namespace

std::string Config::schemaOf(const CLI::App& all) {
  SchemaJson properties{{"$schema", {{"type", "string"}}}};
  for (const auto& [key, option] : optionsOfAll(all)) {
    const std::string valueName = option->get_type_name();
    SchemaJson& property = properties[key] = {{"description", option->get_description()}, {"type", "string"}};
    if (valueName == "N" || valueName == "SECONDS") property["type"] = "number";
    if (isSwitch(*option))
      property["type"] = hasOptionalNumber(*option) ? SchemaJson::array({"boolean", "number"}) : SchemaJson("boolean");
    if (mayRepeat(*option))
      property.update({{"type", SchemaJson::array({"array", "string"})}, {"items", {{"type", "string"}}}});
  }
  properties["budget"]["type"].push_back("object");
  properties["devices"] = schemaOfDevices();
  return SchemaJson{{"$schema", "http://json-schema.org/draft-07/schema#"},
                    {"title", kConfigName},
                    {"type", "object"},
                    {"additionalProperties", false},
                    {"properties", properties},
                    {"definitions", {{"device", schemaOfDevice()}}}}
      .dump(2);
}

}  // namespace jsb
