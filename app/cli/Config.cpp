#include "app/cli/Config.h"

#include <jsb/Error.h>

#include <CLI/CLI.hpp>
#include <filesystem>

#include "app/cli/ConfigKeys.h"
#include "app/cli/Options.h"
#include "runtime/base/Attempt.h"
#include "runtime/base/File.h"
#include "runtime/base/Text.h"

namespace jsb {
namespace {

using ConfigJson = nlohmann::ordered_json;

constexpr std::uint64_t kLargestConfig = 1 << 20;
constexpr int kDeepestConfig = 8;

CLI::Option* lonePackageOf(CLI::App& command) {
  const auto arguments = command.get_options([](const CLI::Option* option) { return option->get_positional(); });
  return arguments.size() == 1 && arguments[0]->get_name() == "PACKAGE" ? arguments[0] : nullptr;
}

}  // namespace

std::string Config::keyOf(std::string_view longName) {
  std::string key;
  for (std::size_t at = 0; at < longName.size(); ++at) {
    const bool startsWord = at > 0 && longName[at - 1] == '-';
    if (longName[at] != '-') key += startsWord ? static_cast<char>(std::toupper(longName[at])) : longName[at];
  }
  return key;
}

Config::Config(const std::vector<std::string_view>& arguments) {
  for (std::size_t at = 0; at < arguments.size() && arguments[at] != "--"; ++at) {
    if (arguments[at] == "--config" && at + 1 < arguments.size()) _path = arguments[at + 1];
    if (arguments[at].starts_with("--config=")) _path = arguments[at].substr(arguments[at].find('=') + 1);
  }
  if (std::error_code ignored; _path.empty() && !std::filesystem::exists(kConfigName, ignored)) return;
  if (_path.empty()) _path = kConfigName;
  const auto limitDepth = [this](int depth, ConfigJson::parse_event_t, ConfigJson&) {
    if (depth > kDeepestConfig) throw Error(concat(_path, ": it is nested more than ", kDeepestConfig, " deep"));
    return true;
  };
  const std::string text = readUtf8File(_path, kLargestConfig);
  try {
    _values = ConfigJson::parse(text, limitDepth, true, true);
  } catch (const ConfigJson::exception& error) {
    std::string_view cause = error.what();
    const bool mayBeComma = cause.find("unexpected '}'") != cause.npos || cause.find("unexpected ']'") != cause.npos;
    // What the parser quotes may be the key.
    cause = cause.substr(0, std::min(cause.find("; last read"), cause.find(" parsing '")));
    throw Error(
        concat(_path, ": ", cause.substr(cause.find(' ') + 1), mayBeComma ? "; JSON allows no trailing comma" : ""));
  }
  if (!_values.is_object()) throw Error(_path + ": it must hold one JSON object");
  _values.erase("$schema");
}

void Config::checkKeys(const CLI::App& all) const {
  std::vector<std::string> keys;
  for (const auto& option : optionsOfAll(all)) keys.push_back(option.first);
  for (const auto& entry : _values.items()) {
    if (std::ranges::count(keys, entry.key()) == 0)
      throw Error(concat(_path, ": there is no option \"", entry.key(), '"', suggestion(entry.key(), keys)));
  }
}

void Config::prepare(CLI::App& command) const {
  if (CLI::Option* package = lonePackageOf(command); package != nullptr && _values.contains("game"))
    package->required(false);
}

/// A path is taken from the file's own folder.
std::vector<std::string> Config::wordsOf(const std::string& key, const std::string& valueName,
                                         bool isRepeatable) const {
  const ConfigJson& value = _values[key];
  std::vector<std::string> words;
  for (const ConfigJson& item : isRepeatable&& value.is_array() ? value : ConfigJson::array({value})) {
    if (!item.is_string() && !item.is_number())
      throw Error(concat(_path, ": \"", key, "\" takes ", valueName, ", not ",
                         key == "key" ? concat("JSON's ", item.type_name()) : item.dump()));
    std::string& word = words.emplace_back(item.is_string() ? item.get<std::string>() : item.dump());
    if (item.is_number_float() && word.ends_with(".0")) word.resize(word.size() - 2);
    const bool isPath = valueName.ends_with("DIR") || valueName == "FILE" || valueName == "PACKAGE";
    const std::size_t start = valueName.find('=') == std::string::npos ? 0 : word.find('=') + 1;
    if (isPath && start < word.size())
      word.replace(start, word.npos, std::filesystem::path(_path).parent_path() / word.substr(start));
  }
  return words;
}

/// One file serves every command, and each takes the budgets that it can measure. An object has them by name.
std::vector<std::string> Config::budgetsFor(const std::string& command) const {
  const ConfigJson& value = _values["budget"];
  std::vector<std::string> words = value.is_object() ? std::vector<std::string>() : wordsOf("budget", "NAME=MAX", true);
  for (const auto& entry : value.items()) {
    const ConfigJson& most = entry.value();
    if (value.is_object())
      words.push_back(concat(entry.key(), '=', most.is_string() ? most.get<std::string>() : most.dump()));
  }
  for (const std::string& word : words) {
    if (const auto failure = failureOf([&] { Budgets().add(word); }))
      throw Error(concat(_path, ": budget: ", *failure));
  }
  std::erase_if(words, [&](const std::string& word) { return !measures(command, word); });
  return words;
}

void Config::apply(CLI::App& command) const {
  const auto give = [this](CLI::Option& option, const std::vector<std::string>& words) {
    try {
      if (!words.empty()) option.add_result(words)->run_callback();
    } catch (const CLI::ParseError& error) {
      throw Error(concat(_path, ": ", error.what()));
    }
  };
  if (CLI::Option* package = lonePackageOf(command);
      package != nullptr && package->count() == 0 && _values.contains("game"))
    give(*package, wordsOf("game", "PACKAGE", false));

  ConfigJson devices = _values.value("devices", ConfigJson());
  std::map<std::string, CLI::Option*> ungiven;
  for (const auto& [key, known] : optionsOf(command)) {
    CLI::Option* option = command.get_option("--" + known->get_lnames().front());
    if (option->count() == 0 && _values.contains(key)) ungiven[key] = option;
    for (ConfigJson& device : devices) {
      if (option->count() > 0 && device.is_object()) device.erase(key);
    }
  }
  // `output` is a file of `test` beside a reporter, and otherwise the folder of `explore`.
  const CLI::Option* reporter = command.get_option_no_throw("--reporter");
  const bool hasReporter = _values.contains("reporter") || (reporter != nullptr && reporter->count() > 0);
  const bool isComparison = command.get_name() == "compare";
  if (hasReporter != (reporter != nullptr) || isComparison || command.get_name() == "play") ungiven.erase("output");
  // A list of devices is for `test`, which alone plays on several.
  if (reporter == nullptr && _values.value("device", ConfigJson()).is_array()) ungiven.erase("device");
  // The file's timeout is meant for one test, which a search outlasts.
  const bool isSearch = command.get_name() == "explore" || isComparison;
  if (isSearch) ungiven.erase("timeout");
  // A list of scenes is for a search, which alone may reach several.
  if (!isSearch && _values.value("expectScene", ConfigJson()).is_array()) ungiven.erase("expectScene");
  for (const auto& [key, option] : ungiven) {
    const ConfigJson& value = _values[key];
    if (key == "devices") {
      give(*option, {devices.dump()});
    } else if (key == "budget") {
      give(*option, budgetsFor(command.get_name()));
    } else if (!isSwitch(*option) || (value.is_number() && hasOptionalNumber(*option))) {
      give(*option, wordsOf(key, option->get_type_name(), mayRepeat(*option)));
    } else if (!value.is_boolean()) {
      throw Error(concat(_path, ": \"", key, "\" takes true or false, not ", value.dump()));
    } else if (value == true) {
      give(*option, {option->get_flag_value(option->get_lnames().front(), "")});
    }
  }
}

}  // namespace jsb
