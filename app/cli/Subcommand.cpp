#include "app/cli/Subcommand.h"

#include <CLI/CLI.hpp>
#include <cmath>

#include "runtime/base/Attempt.h"
#include "runtime/base/Numbers.h"
#include "runtime/base/Text.h"

namespace jsb {
namespace {

void parseNamed(const std::string& name, const Subcommand::Parser& parse, const std::string& text) {
  if (const auto failure = failureOf([&] { parse(text); })) throw CLI::ValidationError(name, *failure);
}

}  // namespace

std::string Subcommand::name() const { return _parser.get_name(); }

void Subcommand::argument(const std::string& name, std::string& target, const std::string& help, Need need) {
  CLI::Option* added = _parser.add_option(name, target, help)->type_name("");
  if (added->required(need == Need::Required); need == Need::Required || name == "PACKAGE")
    added->each([name](const std::string& text) { parseNamed(name, nonEmpty, text); });
}

void Subcommand::arguments(const std::string& name, std::vector<std::string>& target, const std::string& help) {
  _parser.add_option(name, target, help)->type_name("");
}

void Subcommand::option(const std::string& usage, Parser parse, const std::string& help, Need need) {
  const std::string names = usage.substr(0, usage.find(' '));
  const auto each = [name = names.substr(0, names.find(',')), parse = std::move(parse)](const CLI::results_t& uses) {
    for (const std::string& text : uses) parseNamed(name, parse, text);
    return true;
  };
  _parser.add_option(names, each, help)
      ->type_name(usage.substr(names.size() + 1))
      ->take_all()
      ->required(need == Need::Required);
}

void Subcommand::option(const std::string& usage, std::string& target, const std::string& help, Need need) {
  const auto assign = [&target](const std::string& text) { target = text; };
  option(usage, assign, help, need);
}

void Subcommand::nonEmptyOption(const std::string& usage, std::string& target, const std::string& help) {
  const auto assign = [&target](const std::string& text) { target = nonEmpty(text); };
  option(usage, assign, help);
}

void Subcommand::option(const std::string& usage, std::vector<std::string>& target, const std::string& help) {
  const auto append = [&target](const std::string& text) { target.push_back(nonEmpty(text)); };
  option(usage, append, help + " (repeatable)");
}

void Subcommand::option(const std::string& usage, std::uint64_t& target, const std::string& help) {
  const auto assign = [&target](const std::string& text) { target = parseCount(text); };
  option(usage, assign, help);
}

void Subcommand::option(const std::string& usage, std::optional<std::uint64_t>& target, const std::string& help) {
  const auto assign = [&target](const std::string& text) { target = parseCount(text); };
  option(usage, assign, help);
}

void Subcommand::option(const std::string& usage, double& target, const std::string& help) {
  const auto assign = [&target](const std::string& text) {
    target = parseNumber<double>(text).value_or(-1);
    if (!std::isfinite(target) || target < 0) throw Error(concat('"', text, "\" is not a number of 0 or more"));
  };
  option(usage, assign, help);
}

void Subcommand::flag(const std::string& name, bool& target, const std::string& help) {
  _parser.add_flag_callback(
      name, [&target] { target = true; }, help);
}

void Subcommand::flag(const std::string& name, const std::string& fallback, Parser parse, const std::string& help) {
  _parser.add_flag(concat(name, '{', fallback, '}'))
      ->description(help)
      ->each([name, parse = std::move(parse)](const std::string& text) { parseNamed(name, parse, text); });
}

void Subcommand::hide(const std::string& name) { _parser.get_option(name)->group(""); }

void Subcommand::action(std::function<int()> run) {
  _parser.callback([&chosen = _chosen, run = std::move(run)] { chosen = run; });
}

const std::string& nonEmpty(const std::string& text) {
  if (text.empty()) throw Error("the value is empty");
  return text;
}

std::uint64_t parseCount(const std::string& text, std::uint64_t most) {
  const auto count = parseNumber<std::uint64_t>(text);
  if (!count || *count > most) throw Error(concat('"', text, "\" is not a whole number from 0 to ", most));
  return *count;
}

}  // namespace jsb
