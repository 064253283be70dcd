#include <algorithm>
#include <boost/algorithm/string/case_conv.hpp>
#include <numeric>
#include <set>

#include "runtime/base/Text.h"

namespace jsb {
namespace {

/// How many bytes must be added, removed or changed to turn one text into the other.
std::size_t editDistance(std::string_view first, std::string_view second) {
  std::vector<std::size_t> row(second.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : first) {
    std::size_t diagonal = row[0]++;
    for (std::size_t at = 1; at < row.size(); ++at) {
      const std::size_t changed = diagonal + (letter == second[at - 1] ? 0 : 1);
      diagonal = row[at];
      row[at] = std::min({changed, row[at] + 1, row[at - 1] + 1});
    }
  }
  return row.back();
}

}  // namespace

std::vector<std::string> nearestWords(std::string_view word, const std::vector<std::string>& candidates) {
  const auto simplified = [](std::string_view text) { return boost::to_lower_copy(std::string(text.substr(0, 100))); };
  const std::string wanted = simplified(word);
  std::set<std::pair<std::size_t, std::string>> ranked;
  for (const std::string& candidate : candidates) {
    const std::string other = simplified(candidate);
    const std::size_t distance = editDistance(wanted, other);
    const bool isPart = std::min(wanted.size(), other.size()) > 2 &&
                        (other.find(wanted) != other.npos || wanted.find(other) != wanted.npos);
    if (isPart || distance <= std::max<std::size_t>(2, wanted.size() / 3)) ranked.emplace(distance, candidate);
  }
  std::vector<std::string> nearest;
  for (auto entry = ranked.begin(); entry != ranked.end() && nearest.size() < 3; ++entry)
    nearest.push_back(entry->second);
  return nearest;
}

std::string suggestion(std::string_view word, const std::vector<std::string>& candidates) {
  const std::vector<std::string> nearest = nearestWords(word, candidates);
  return nearest.empty() ? "" : concat("; did you mean \"", nearest.front(), "\"?");
}

}  // namespace jsb
