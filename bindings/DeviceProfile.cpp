#include "bindings/DeviceProfile.h"

#include <jsb/Error.h>
#include <strings.h>

#include <algorithm>
#include <boost/algorithm/string/join.hpp>
#include <cctype>
#include <nlohmann/json.hpp>

#include "runtime/base/Numbers.h"
#include "runtime/base/Text.h"

namespace jsb {
namespace {

/// 0 unless all of the text is a number of pixels that a screen can have.
int parseScreenSide(std::string_view text) {
  const int side = parseNumber<int>(text).value_or(0);
  return side > 0 && side <= DeviceProfile::kMaxScreenSide ? side : 0;
}

[[noreturn]] void refuseUnknown(const std::string& name, const std::vector<std::string>& known) {
  throw Error(concat('"', name, "\" is not one of ", boost::join(known, ", "), suggestion(name, known)));
}

/// The numbers under those names, as an option spells them. One that is left out is 0.
std::string joinFields(const nlohmann::json& object, const std::vector<std::string>& names, char separator) {
  for (const auto& field : object.items()) {
    if (std::ranges::count(names, field.key()) == 0) refuseUnknown(field.key(), names);
  }
  std::string text;
  for (const std::string& name : names) text += concat(separator, object.value(name, nlohmann::json(0)).dump());
  return text.substr(1);
}

}  // namespace

void DeviceProfile::setPlatform(const std::string& name) {
  std::vector<std::string> names;
  for (const Platform& known : kPlatforms) {
    if (strcasecmp(std::string(known.name).c_str(), name.c_str()) == 0) {
      platform = known;
      hasChosenPlatform = true;
      isPlatformPresumed = false;
      return;
    }
    names.emplace_back(known.name);
  }
  refuseUnknown(name, names);
}

void DeviceProfile::setScreen(const std::string& size) {
  const std::size_t cross = size.find_first_of("xX");
  const int across = parseScreenSide(size.substr(0, cross));
  const int down = cross == std::string::npos ? 0 : parseScreenSide(size.substr(cross + 1));
  if (across == 0 || down == 0) {
    throw Error(concat('"', size, "\" is not WIDTHxHEIGHT, each from 1 to ", kMaxScreenSide));
  }
  width = across;
  height = down;
  hasChosenScreen = true;
}

void DeviceProfile::setLanguage(const std::string& tag) {
  const std::size_t letters = std::min(tag.find_first_of("-_"), tag.size());
  const auto belongs = [](unsigned char c) { return std::isalnum(c) != 0 || c == '-' || c == '_'; };
  if (letters < 2 || letters > 3 || !std::all_of(tag.begin(), tag.end(), belongs)) {
    throw Error(concat('"', tag, "\" is not a language tag such as en or zh-CN"));
  }
  language = tag;
}

void DeviceProfile::setSafeArea(const std::string& insets) {
  const auto numbers = nlohmann::json::parse('[' + insets + ']', nullptr, false);
  const auto isInset = [](const nlohmann::json& inset) {
    return inset.is_number_unsigned() && inset <= kMaxScreenSide;
  };
  if (numbers.size() != safeArea.size() || !std::all_of(numbers.begin(), numbers.end(), isInset)) {
    throw Error(concat('"', insets, "\" is not TOP,RIGHT,BOTTOM,LEFT in whole pixels"));
  }
  safeArea = numbers;
}

void DeviceProfile::change(const std::string& json) {
  const auto changes = nlohmann::json::parse(json, nullptr, false);
  if (!changes.is_object()) throw Error("a device is an object, such as {\"screen\": \"720x1280\"}");
  for (const auto& [name, value] : changes.items()) {
    const std::string text = value.is_string() ? value.get<std::string>() : value.dump();
    if (name == "screen") {
      setScreen(value.is_object() ? joinFields(value, {"width", "height"}, 'x') : text);
    } else if (name == "safeArea") {
      setSafeArea(value.is_object() ? joinFields(value, {"top", "right", "bottom", "left"}, ',') : text);
    } else if (name == "language" || name == "platform") {
      name == "language" ? setLanguage(text) : setPlatform(text);
    } else if (name == "seed") {
      if (!value.is_number_unsigned()) throw Error(concat("the seed ", value.dump(), " is not a whole number"));
      seed = value;
    } else {
      refuseUnknown(name, {"screen", "language", "platform", "safeArea", "seed"});
    }
  }
}

std::string DeviceProfile::asChanges() const {
  return nlohmann::ordered_json{{"platform", platform.name},
                                {"screen", concat(width, 'x', height)},
                                {"language", language},
                                {"safeArea", concat(safeArea[0], ',', safeArea[1], ',', safeArea[2], ',', safeArea[3])},
                                {"seed", seed}}
      .dump();
}

void DeviceProfile::addStub(const std::string& name) {
  if (concat('.', name, '.').find("..") != std::string::npos || name.find_first_of(", ") != std::string::npos) {
    throw Error(concat('"', name, "\" is not one name such as sdkbox or jsb.ads"));
  }
  stubs.push_back(name);
}

}  // namespace jsb
