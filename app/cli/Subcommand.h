#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace CLI {
class App;
}

namespace jsb {

enum ExitStatus { kPassed = 0, kFailed = 1, kUnusable = 2 };

/// The grammar of one subcommand. It keeps the parser's large header out of the subcommands' own files.
/// Every target must outlive the parse: let the action own them.
class Subcommand {
 public:
  /// Gets the option's text, once for each use. A jsb::Error that it throws is shown behind the option's name.
  using Parser = std::function<void(const std::string&)>;
  enum class Need { Optional, Required };

  Subcommand(CLI::App& parser, std::function<int()>& chosen) : _parser(parser), _chosen(chosen) {}

  std::string name() const;

  void argument(const std::string& name, std::string& target, const std::string& help, Need need = Need::Required);
  void arguments(const std::string& name, std::vector<std::string>& target, const std::string& help);

  /// `usage` is "--obb FILE", or "--filter,-t REGEX" with further names. An option into a vector or a Parser may be
  /// repeated; a vector refuses "".
  void option(const std::string& usage, Parser parse, const std::string& help, Need need = Need::Optional);
  void option(const std::string& usage, std::string& target, const std::string& help, Need need = Need::Optional);
  /// Like the one for a string, but it refuses "".
  void nonEmptyOption(const std::string& usage, std::string& target, const std::string& help);
  void option(const std::string& usage, std::vector<std::string>& target, const std::string& help);
  void option(const std::string& usage, std::uint64_t& target, const std::string& help);
  void option(const std::string& usage, std::optional<std::uint64_t>& target, const std::string& help);
  /// Not negative.
  void option(const std::string& usage, double& target, const std::string& help);

  void flag(const std::string& name, bool& target, const std::string& help);
  /// `--name` or `--name=VALUE`; alone it gives `fallback`.
  void flag(const std::string& name, const std::string& fallback, Parser parse, const std::string& help);

  /// For an option that belongs in the configuration file, and that `--help` leaves out.
  void hide(const std::string& name);

  /// Returns the exit status. An exception is printed, and gives kUnusable.
  void action(std::function<int()> run);

 private:
  CLI::App& _parser;
  std::function<int()>& _chosen;
};

/// Throws jsb::Error for an empty word. That is most often a shell variable that was never set, and it would mean the
/// working folder as a path, and every message as a pattern.
const std::string& nonEmpty(const std::string& text);

/// Throws jsb::Error unless the text is a whole number from 0 to `most`.
std::uint64_t parseCount(const std::string& text, std::uint64_t most = (std::uint64_t{1} << 53) - 1);

}  // namespace jsb
