#include "host/Budgets.h"

#include <jsb/Error.h>

#include <algorithm>
#include <boost/algorithm/string/case_conv.hpp>
#include <boost/algorithm/string/join.hpp>
#include <boost/algorithm/string/trim.hpp>
#include <charconv>

#include "host/Stats.h"
#include "runtime/base/Text.h"

namespace jsb {
namespace {

constexpr std::size_t kMostPartsNamed = 5;
constexpr double kLargestBudget = 9e15;

bool isInBytes(const std::string& name) { return name.ends_with("Bytes"); }

std::uint64_t parseAmount(const std::string& name, const std::string& text) {
  static const std::map<std::string, double> kUnits{{"", 1},  {"kb", 1e3},      {"mb", 1e6},      {"gb", 1e9},
                                                    {"b", 1}, {"kib", 1 << 10}, {"mib", 1 << 20}, {"gib", 1 << 30}};
  double number = -1;
  const char* end = std::from_chars(text.data(), text.data() + text.size(), number).ptr;
  const auto unit = kUnits.find(boost::to_lower_copy(boost::trim_left_copy(std::string(end))));
  const double amount = unit != kUnits.end() && (isInBytes(name) || *end == '\0') ? number * unit->second : -1;
  if (amount >= 0 && amount <= kLargestBudget && (*end != '\0' || amount == std::floor(amount)))
    return static_cast<std::uint64_t>(amount);
  throw Error(concat(name, " takes ", isInBytes(name) ? "a size, such as 65536, 64MB or 64MiB" : "a whole number",
                     ", not \"", text, '"'));
}

std::string describeAmount(const std::string& name, std::uint64_t amount) {
  return isInBytes(name) && amount >= 1024 ? concat(amount, " (", describeSize(amount), ')') : concat(amount);
}

}  // namespace

void Budgets::add(const std::string& text) {
  const std::size_t mark = text.find('=');
  if (mark == std::string::npos) throw Error(concat('"', text, "\" is not NAME=MAX"));
  const std::string name = text.substr(0, mark);
  std::vector<std::string> names;
  names.reserve(std::size(Stats::kFigures) + 1);
  for (const Stats::Figure& figure : Stats::kFigures) names.emplace_back(figure.name);
  names.emplace_back(kPackageBytes);
  if (std::ranges::count(names, name) == 0)
    throw Error(concat('"', name, "\" is none of ", boost::join(names, ", "), suggestion(name, names)));
  const std::uint64_t amount = parseAmount(name, text.substr(mark + 1));
  most[name] = std::min(amount, of(name).value_or(amount));
}

std::vector<std::string> Budgets::asTexts() const {
  std::vector<std::string> texts;
  for (const auto& [name, amount] : most) texts.push_back(concat(name, '=', amount));
  return texts;
}

std::optional<std::uint64_t> Budgets::of(const std::string& name) const {
  const auto found = most.find(name);
  return found != most.end() ? std::optional(found->second) : std::nullopt;
}

Problem Budgets::describe(const std::string& name, std::uint64_t amount, const std::string& place,
                          std::vector<Part> parts) const {
  std::string message = concat("over budget: ", name, " is ", describeAmount(name, amount), " in ", place,
                               ", and may be ", describeAmount(name, most.at(name)));
  std::ranges::stable_sort(parts, std::greater(), &Part::second);
  parts.resize(std::min(parts.size(), kMostPartsNamed));
  if (!parts.empty()) message += "\n  Its largest parts:";
  for (const auto& [part, share] : parts) {
    const std::string shown = isInBytes(name) ? describeSize(share) : concat(share);
    message += concat('\n', std::string(12 - std::min<std::size_t>(shown.size(), 10), ' '), shown, "  ", part);
  }
  return {Problem::Kind::OverBudget, message, {}, concat(name, " in ", place)};
}

}  // namespace jsb
