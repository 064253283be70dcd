#pragma once

#include <nlohmann/json.hpp>
#include <string>
#include <vector>

namespace CLI {
class App;
}

namespace jsb {

inline constexpr const char* kConfigName = "jsb.config.json";

/// Options from a JSON file. Its keys are the long options in camelCase, and the command line wins.
class Config {
 public:
  /// Reads the file that `--config` names, or else the working folder's, if there is one. Throws jsb::Error.
  explicit Config(const std::vector<std::string_view>& arguments);

  /// Before the parse: lets `game` stand in for a PACKAGE that is the command's only argument.
  void prepare(CLI::App& command) const;
  /// After it: gives the command the options that it has and was not given. Throws jsb::Error.
  void apply(CLI::App& command) const;
  /// Throws a jsb::Error for a key that none of the subcommands of `all` has.
  void checkKeys(const CLI::App& all) const;
  /// "" if there is no file.
  const std::string& path() const { return _path; }
  bool isEmpty() const { return _values.empty(); }

  /// The JSON Schema of the file, from the options of all the subcommands.
  static std::string schemaOf(const CLI::App& all);
  /// "ignoreError" for "ignore-error".
  static std::string keyOf(std::string_view longName);

 private:
  std::vector<std::string> wordsOf(const std::string& key, const std::string& valueName, bool isRepeatable) const;
  std::vector<std::string> budgetsFor(const std::string& command) const;

  std::string _path;
  nlohmann::ordered_json _values = nlohmann::ordered_json::object();
};

}  // namespace jsb
